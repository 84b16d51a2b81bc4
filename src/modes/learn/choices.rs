//! A button for each choice, so that a keyboard and a screen reader can make any that a finger can.

use hunch_formats::Pieces;
use hunch_rules::{Board, Value};
use hunch_session::lesson::{Ask, Choice, Lesson};
use hunch_text::lesson::name;
use yew::prelude::*;

use crate::browser::words::{argument, plain, text};
use crate::play::tiles::{face, look_class};

/// Whether the numbers of the square are themselves the choices.
pub fn is_tapped_on_square(lesson: &Lesson) -> bool {
    matches!(lesson.task().board(), Board::Numbers(_))
        && matches!(
            lesson.question().ask,
            Ask::Out | Ask::Fits("") | Ask::Fewest("")
        )
}

pub fn choices(lesson: &Lesson, choose: &Callback<Choice>, pieces: Pieces) -> Html {
    if is_tapped_on_square(lesson) {
        return Html::default();
    }
    let (asked, notes) = (lesson.asked(), lesson.notes());
    let all = asked.choices();
    let key = |&choice: &Choice| {
        let last = lesson.turns().last().map(|turn| turn.guess);
        let (label, look, key) = match (choice, last, asked.question.ask) {
            (Choice::Digit(digit), ..) => (
                face(digit, pieces),
                look_class(notes.digit(digit)),
                Some(pieces.key(digit)),
            ),
            (Choice::Place(place), Some(Value::Code(code)), Ask::Bulls | Ask::Cows) => {
                (face(code.digit(place), pieces), "", None)
            }
            (Choice::Row(row), ..) => (argument(lesson.turns()[row].guess), "", None),
            (Choice::Count(count), ..) => (argument(count), "", Some(count)),
            (Choice::Answer(_), ..) => (text(unbroken(&plain(pieces, name(&choice)))), "", None),
            _ => (argument(name(&choice)), "", None),
        };
        choice_button(lesson, choice, choose, look, key, label)
    };
    let are_words = matches!(all.first(), Some(Choice::Answer(_) | Choice::Note(_)));
    html! {
        <div key={format!("{}.{}", lesson.at().0, lesson.at().1)} class="keypad choices" role="group" aria-label={words!("learn-choices")}
            data-many={(all.len() > 6).then_some("")} data-words={are_words.then_some("")} tabindex="-1" data-start="">
            { for all.iter().map(key) }
        </div>
    }
}

/// Keeps each count on one line with what it counts.
fn unbroken(answer: &str) -> String {
    match answer.contains(", ") {
        true => answer.replace(' ', "\u{a0}").replace(",\u{a0}", ", "),
        false => answer.to_owned(),
    }
}

/// `key` is the digit that presses it too.
pub fn choice_button(
    lesson: &Lesson,
    choice: Choice,
    choose: &Callback<Choice>,
    class: &'static str,
    key: Option<u8>,
    label: Html,
) -> Html {
    let is_made = lesson.found().contains(&choice) || lesson.asked().is_marked(choice);
    let pressed =
        lesson
            .question()
            .ask
            .needs_all()
            .then_some(if is_made { "true" } else { "false" });
    let is_wrong = lesson.slip().is_some_and(|slip| slip.0 == choice);
    html! {
        <button type="button" {class} aria-pressed={pressed} data-wrong={is_wrong.then_some("")}
            data-key={key.map(|key| key.to_string())} onclick={choose.reform(move |_| choice)}>
            { label }
        </button>
    }
}
