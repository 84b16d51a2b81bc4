//! A lesson under way: one sentence, the board, and one thing to do.

use std::rc::Rc;

use hunch_rules::Board;
use hunch_session::lesson::{Choice, Lesson, Progress};
use hunch_text::{Message, lesson as text, play, refusal};
use yew::prelude::*;

use super::board::lesson_board;
use super::choices::choices;
use crate::browser::pieces::pegs_flag;
use crate::browser::words::say;
use crate::browser::{dom, keys, sound};
use crate::play::code_board::code_keypad;
use crate::widgets::board::board;
use crate::widgets::button::{button, icon};
use crate::widgets::field::{Entry, Typing, use_entry};
use crate::widgets::keypad::{keep_focus, keypad};
use crate::widgets::padlock::{Mood, padlock};

#[derive(Clone, Copy, PartialEq)]
pub enum Ended {
    Finished,
    Skipped,
}

struct Running(Lesson);

enum Move {
    Choose(Choice),
    Help,
    GoOn,
}

impl Reducible for Running {
    type Action = Move;

    fn reduce(self: Rc<Self>, action: Move) -> Rc<Self> {
        let mut lesson = self.0.clone();
        match action {
            Move::Choose(choice) => lesson.choose(choice),
            Move::Help => lesson.help(),
            Move::GoOn => lesson.go_on(),
        }
        Rc::new(Self(lesson))
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub first: Lesson,
    pub end: Callback<Ended>,
}

#[component]
pub fn Tasks(Props { first, end }: &Props) -> Html {
    let running = use_reducer(|| Running(first.clone()));
    let (lesson, dispatcher) = (&running.0, running.dispatcher());
    let act = Callback::from(move |action| {
        keys::hold();
        dispatcher.dispatch(action);
    });
    let (choose, stage) = (act.reform(Move::Choose), lesson.task().board());
    let guess = choose.clone();
    let accept = Callback::from(move |typed: String| {
        guess.emit(Choice::Value(stage.read(&typed).map_err(refusal::entry)?));
        Ok(())
    });
    let entry = use_entry(0, stage, accept);
    use_effect_with((lesson.at(), lesson.progress()), |&(_, progress)| {
        dom::focus(".tasks [data-start]");
        if progress == Progress::Found {
            sound::play(sound::ANSWER);
        }
    });
    keys::use_catching_up();

    let (task, tasks) = (lesson.at().0 + 1, lesson.tasks().len());
    let is_typed = lesson.question().ask.method().is_some();
    let outcome = text::outcome(lesson);
    let said = match (&outcome, text::remark(lesson)) {
        (Some((heading, finding)), _) if lesson.progress() == Progress::Found => {
            card("good", Mood::Open, Some(heading), finding)
        }
        (Some((heading, finding)), _) => card("", Mood::Keeping, Some(heading), finding),
        (None, Some(remark)) if !is_typed && lesson.slip().is_some() => {
            card("wrong", Mood::Keeping, None, &remark)
        }
        (None, Some(remark)) if !is_typed => card("good", Mood::Keeping, None, &remark),
        (None, _) => Html::default(),
    };
    let go_on = match lesson.is_finished() {
        true => end.reform(|_| Ended::Finished),
        false => act.reform(|_| Move::GoOn),
    };
    let is_typing = is_typed && outcome.is_none();
    html! {
        <>
            <div class="lesson-bar line tight">
                <a class="button dismiss" href="./?mode=learn" aria-label={words!("learn-leave")}>{ icon("#close") }</a>
                <progress aria-label={words!("learn-lesson")} value={lesson.tasks_done().to_string()} max={tasks.to_string()} />
                <small>{ say!("learn-count", done = task, all = tasks) }</small>
                { button("plain", say!("learn-skip"), end.reform(|_| Ended::Skipped)) }
            </div>
            <div class="table tasks" data-pegs={pegs_flag(entry.pieces)}>
                <div class="top line" role="status">
                    <p>{ say(&text::lead(lesson)) }</p>
                    <p class="ask strong">{ say(&text::ask(lesson)) }</p>
                </div>
                { board(lesson_board(lesson, &choose, Some(&entry).filter(|_| is_typing), entry.pieces)) }
                <div class="controls">
                    <div class="said" role="status">{ said }</div>
                    if outcome.is_some() {
                        <div class="actions">
                            <button type="button" data-key="Enter" data-start="" onclick={go_on}>{ say!("home-go-on") }</button>
                        </div>
                    } else if is_typing {
                        { typing(lesson, &entry, act.reform(|_| Move::Help)) }
                    } else {
                        { choices(lesson, &choose, entry.pieces) }
                    }
                </div>
            </div>
        </>
    }
}

fn card(kind: &'static str, mood: Mood, heading: Option<&Message>, words: &Message) -> Html {
    html! {
        <div class={classes!("card", kind)}>
            { padlock(mood) }
            <p>if let Some(heading) = heading { <b>{ say(heading) }</b>{ " " } }{ say(words) }</p>
        </div>
    }
}

/// The controls of a game, with help in the place of Hint.
fn typing(lesson: &Lesson, entry: &Entry, help: Callback<MouseEvent>) -> Html {
    let (board, remark) = (
        lesson.task().board(),
        entry.remark(text::remark(lesson), None),
    );
    let help = html! {
        <button type="button" class="help" onclick={help} onmousedown={keep_focus}>{ icon("#bulb") }{ say!("learn-help") }</button>
    };
    match board {
        Board::Codes(shape) => html! {
            <>
                <div class="tools">{ remark }{ help }</div>
                { code_keypad(shape, &lesson.notes(), say!("guess"), entry) }
            </>
        },
        Board::Numbers(_) => html! {
            <>
                <div class="tools">
                    { entry.field("field", "guess", say(&play::field_label(board)), Typing::default(), Html::default()) }
                    { help }
                </div>
                { remark }
                { keypad(false, [""; 10], say!("guess"), &entry.submit) }
            </>
        },
    }
}
