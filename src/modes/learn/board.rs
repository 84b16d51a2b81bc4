//! A task on the board that the games have, with its marks and with why a choice is wrong.

use hunch_formats::Pieces;
use hunch_rules::{Board, Position, Range, Shape, Value};
use hunch_session::Look;
use hunch_session::lesson::{Ask, Choice, Lesson, Progress, Slip};
use hunch_text::msg;
use yew::prelude::*;

use super::choices::{choice_button, is_tapped_on_square};
use crate::browser::dom;
use crate::browser::pieces::pegs_flag;
use crate::browser::words::{argument, words};
use crate::play::chips::{answer_class, chips};
use crate::play::entry_row::entry_row;
use crate::play::history::History;
use crate::play::number_board::{LARGEST_SQUARE, square};
use crate::play::number_line;
use crate::play::tiles::{Row, Supposition, bare_row, code_tiles, legend};
use crate::widgets::field::Entry;

/// `entry` is the field, while a guess is to be typed.
pub fn lesson_board(
    lesson: &Lesson,
    choose: &Callback<Choice>,
    entry: Option<&Entry>,
    pieces: Pieces,
) -> Html {
    match lesson.task().board() {
        Board::Numbers(all) => numbers(lesson, all, choose),
        Board::Codes(shape) => codes(lesson, shape, choose, entry, pieces),
    }
}

/// Makes the choice that a tap on a tile, a place or a row stands for, if there is one.
fn on_tap(lesson: &Lesson, choose: &Callback<Choice>) -> Callback<MouseEvent> {
    let offered = lesson.asked().choices();
    let choose = choose.clone();
    Callback::from(move |event: MouseEvent| {
        let at = |name: &str| dom::number_at(&event, name);
        let tapped = [
            at("data-digit").map(|digit| Choice::Digit(digit as u8)),
            at("data-place").map(|place| Choice::Place(place as u8)),
            at("data-number").map(|number| Choice::Value(Value::Number(number))),
            at("data-number").map(|number| Choice::Row(number as usize - 1)),
        ];
        if let Some(choice) = tapped.into_iter().flatten().find(|it| offered.contains(it)) {
            choose.emit(choice);
        }
    })
}

fn numbers(lesson: &Lesson, all: Range, choose: &Callback<Choice>) -> Html {
    let (task, turns, ask) = (lesson.task(), lesson.turns_on_show(), lesson.question().ask);
    let is_asking = lesson.progress() == Progress::Asking;
    let offered = if is_tapped_on_square(lesson) {
        Vec::new()
    } else {
        lesson.asked().choices()
    };
    let is_trying = task.fibs() == 0 && turns.len() > lesson.turns().len();
    let was_left = |value| {
        Board::Numbers(all)
            .ruled_out_by(lesson.turns(), value)
            .is_none()
    };
    let look = |number: i32| {
        let value = Value::Number(number);
        let is_picked = ask != Ask::Out && lesson.found().contains(&Choice::Value(value));
        let is_waiting = lesson
            .turns()
            .last()
            .is_some_and(|turn| turn.guess == value);
        match (
            turns.iter().find(|turn| turn.guess == value),
            lesson.doubts(number),
        ) {
            (Some(turn), _) => answer_class(turn.answer),
            _ if task.peeks && value == task.secret() => "asked",
            _ if is_picked => "hit",
            _ if is_waiting || (is_asking && offered.contains(&Choice::Value(value))) => {
                "lit offered"
            }
            (_, Some(0)) => "lit",
            (_, Some(_)) => "dim",
            // A guess that is only tried out rules nothing out for good.
            (_, None) if is_trying && was_left(value) => "dim",
            (_, None) => "gone",
        }
    };
    let cell = |number: i32| {
        let choice = Choice::Value(Value::Number(number));
        html! { <span class={look(number)}>{ choice_button(lesson, choice, choose, "", None, html! { { number } }) }</span> }
    };
    let name = match Position::after(Board::Numbers(all), lesson.turns()) {
        Position::Numbers(Some(left)) if task.fibs() == 0 && !task.peeks => {
            msg!("still-possible", min = left.min(), max = left.max())
        }
        _ => msg!("number-span", min = all.min(), max = all.max()),
    };
    let is_tapped = is_tapped_on_square(lesson) && is_asking;
    let onclick = on_tap(lesson, choose);
    // The line would take a guess that is only tried out for one that was played.
    let on_line = if ask.method().is_some() {
        lesson.turns()
    } else {
        &turns
    };
    html! {
        <>
            if task.peeks {
                <p class="peek strong">{ say!("learn-secret") }{ " " }<b class="tile asked">{ argument(task.secret()) }</b></p>
            }
            if is_tapped {
                <div key={lesson.at().0} class="numbers column" role="group" aria-label={words!("learn-choices")} translate="no" tabindex="-1" data-start="">
                    <div class="square">{ for (all.min()..=all.max()).map(cell) }</div>
                </div>
            } else {
                <div class="numbers column" role="img" aria-label={words(&name)} translate="no" data-short={(all.count() < 10).then_some("")} {onclick}>
                    { if all.count() > LARGEST_SQUARE { number_line::view(all, on_line) } else { square(all, &look) } }
                </div>
            }
            { chips(&turns[..turns.len().min(lesson.turns().len())], 0, None) }
        </>
    }
}

fn codes(
    lesson: &Lesson,
    shape: Shape,
    choose: &Callback<Choice>,
    entry: Option<&Entry>,
    pieces: Pieces,
) -> Html {
    let (task, ask) = (lesson.task(), lesson.question().ask);
    let drawn = lesson.clone();
    let rows = Callback::from(move |shown: std::ops::Range<usize>| {
        shown.map(|index| row(&drawn, index)).collect::<Html>()
    });
    let (offered, onclick) = (lesson.asked().choices(), on_tap(lesson, choose));
    let is_markable = matches!(
        offered.first(),
        Some(Choice::Digit(_) | Choice::Place(_) | Choice::Row(_))
    );
    let example = match lesson.slip() {
        Some((_, Slip::Unsure(_, example))) => example,
        _ => None,
    };
    let has_places =
        (task.questions.iter()).any(|it| matches!(it.ask, Ask::Place(_) | Ask::Barred(_)));
    let is_opened = ask == Ask::Unlock && entry.is_none();
    let is_whole = lesson.at().0 + 1 == lesson.tasks().len();
    let is_unscored = lesson.turns_on_show().len() < lesson.turns().len();
    html! {
        <div key={lesson.at().0} class="codes" data-places={shape.length().to_string()} data-pegs={pegs_flag(pieces)} {onclick}
            data-rows={is_whole.then_some("6")} data-markable={is_markable.then_some("")} data-unscored={is_unscored.then_some("")}>
            { legend() }
            if let (true, Value::Code(secret)) = (task.peeks, task.secret()) {
                <p class="spoken">{ say!("learn-secret") }{ " " }{ argument(secret) }</p>
                <div class="row peek strong" aria-hidden="true">
                    { code_tiles("asked", secret, pieces) }<span class="answer">{ say!("learn-secret") }</span>
                </div>
            }
            <History turns={lesson.turns().to_vec()} {rows} />
            if let Some(example) = example {
                { bare_row("row bare", code_tiles("asked", example, pieces)) }
            } else if has_places && !is_opened {
                { bare_row(if entry.is_some() { "row bare" } else { "row bare placed" }, placed(lesson, shape)) }
            }
            { entry.map(|entry| entry_row(entry, shape)) }
        </div>
    }
}

fn row(lesson: &Lesson, index: usize) -> Html {
    let (question, turn) = (lesson.question(), lesson.turns()[index]);
    let slip = lesson.slip();
    let places_of = |digit: Option<u8>| match turn.guess {
        Value::Code(code) => {
            Vec::from_iter((0..code.length()).filter(|&at| Some(code.digit(at)) == digit))
        }
        Value::Number(_) => Vec::new(),
    };
    let tapped = match slip {
        Some((Choice::Digit(digit), _)) => Some(digit),
        _ => None,
    };
    let is_lit = match (question.ask, slip) {
        (_, Some((_, Slip::Holds(row)))) => row == index,
        (_, Some((_, Slip::Rare(_) | Slip::Miscounted))) => true,
        (Ask::Out | Ask::In | Ask::Place(_) | Ask::Barred(_) | Ask::Changed, _) => {
            question.rests_on(index)
        }
        _ => false,
    };
    let supposition = Supposition {
        places: places_of(question.suppose.and_then(|note| note.digit().into())),
        letters: None,
        is_broken: lesson.broken_row() == Some(index),
    };
    html! {
        <Row key={index} number={index + 1} {turn} looks={lesson.looks(index)} lit={is_lit.then(|| places_of(tapped))} {supposition} />
    }
}

/// The code so far: the digits that have their place, and a hole for each of the others.
fn placed(lesson: &Lesson, shape: Shape) -> Html {
    let notes = lesson.notes();
    let tile = |place: u8| {
        let digit = (0..10).find(|&digit| notes.look(digit, place, false) == Look::Here);
        let is_wrong = lesson
            .slip()
            .is_some_and(|slip| slip.0 == Choice::Place(place));
        let (class, digit) = match (digit, lesson.question().ask) {
            (_, Ask::Barred(digit)) if lesson.found().contains(&Choice::Place(place)) => {
                ("out", Some(digit))
            }
            (Some(_), _) if !is_wrong => ("here", digit),
            _ => ("hole", digit),
        };
        html! {
            <span {class} data-place={place.to_string()} data-typed={digit.map(|it| it.to_string())} data-wrong={is_wrong.then_some("")} />
        }
    };
    html! { <b class="tiles" translate="no">{ for (0..shape.length()).map(tile) }</b> }
}
