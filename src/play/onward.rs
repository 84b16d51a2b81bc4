//! What the path adds to a game: its step's goal, what its result meant, and one next thing.

use std::rc::Rc;

use hunch_protocol::clerk::{Overview, Survey};
use hunch_session::path::{Miss, News, STEPS, lesson_address};
use hunch_session::step_opened_from;
use hunch_text::{msg, path};
use yew::prelude::*;

use super::before_hint::BeforeHint;
use super::door::door;
use crate::browser::words::say;
use crate::browser::{address, clock, failure, sound};
use crate::state::history::use_history;
use crate::widgets::late::Need;

part!(ONWARD as coach: fn(View) -> Html = draw);

#[derive(Clone)]
enum View {
    GoalLine,
    BeforeHint,
    News { id: String },
    NextThing { id: String, may_be_daily: bool },
}

fn draw(view: View) -> Html {
    match view {
        View::GoalLine => html! {
            if let Some(index) = step_on_show() {
                <p class="middle strong">{ say!("learn-banner", number = index + 1, goal = path::goal(STEPS[index].goal)) }</p>
            }
        },
        View::BeforeHint => html! {
            if step_on_show().and_then(|index| path::condition(STEPS[index].goal)).is_some() { <BeforeHint /> }
        },
        View::News { id } => html! { <StepNews {id} /> },
        View::NextThing { id, may_be_daily } => html! { <NextThing {id} {may_be_daily} /> },
    }
}

/// Quick, for the main file. [`step_on_show`] also checks the step and its game.
pub fn is_from_a_step() -> bool {
    address::current().contains("step=")
}

/// Above a game that was opened from a step. Its room is kept while its words are on their way.
pub fn goal_line() -> Html {
    html! {
        if is_from_a_step() {
            <div class="goal-line">{ ONWARD.view(View::GoalLine, Need::Unasked) }</div>
        }
    }
}

/// In the hint's place, for as long as such a game has had no hint.
pub fn before_hint() -> Html {
    html! { if is_from_a_step() { { ONWARD.view(View::BeforeHint, Need::Unasked) } } }
}

/// What the round, the puzzle or the match `id` meant for a step, if anything.
pub fn news(id: &str) -> Html {
    ONWARD.view(View::News { id: id.to_owned() }, Need::Unasked)
}

/// A link to where its step leads, or else to today's daily if it `may_be_daily`.
pub fn next_thing(id: &str, may_be_daily: bool) -> Html {
    let id = id.to_owned();
    ONWARD.view(View::NextThing { id, may_be_daily }, Need::Unasked)
}

fn step_on_show() -> Option<usize> {
    step_opened_from(&address::current(), clock::today())
}

/// A step's index, and what a result meant for it.
type StepsNews = Option<(usize, News)>;

#[hook]
pub fn use_news(id: &str) -> Option<(Rc<Overview>, StepsNews)> {
    let overview = use_history(Survey(clock::today()))?.ok()?;
    let news = overview.path.news(id, step_on_show());
    Some((overview, news))
}

#[derive(PartialEq, Properties)]
struct Props {
    id: String,
    #[prop_or_default]
    may_be_daily: bool,
}

#[component]
fn StepNews(Props { id, .. }: &Props) -> Html {
    let known = use_news(id).and_then(|(overview, news)| Some((overview, news?)));
    let is_finished = matches!(known, Some((_, (_, News::Finished))));
    use_effect_with(is_finished, |&is_finished| {
        if is_finished {
            sound::play(sound::STEP);
        }
    });
    let Some((overview, (index, news))) = known else {
        return Html::default();
    };
    let sentence = path::news(&overview.path, index, news).as_ref().map(say);
    match news {
        News::Missed(Miss::Ungraded) => html! {
            if failure::is_too_old_for_coach() { <p role="status">{ say!("coach-needs-newer-browser") }</p> }
        },
        News::Missed(_) => html! {
            <p class="step-missed strong" role="status">{ sentence }{ " " }{ door("", &lesson_address(index), say!("learn-lesson")) }</p>
        },
        _ => html! { <p class="step-done strong" role="status">{ sentence }</p> },
    }
}

#[component]
fn NextThing(Props { id, may_be_daily }: &Props) -> Html {
    let Some((overview, news)) = use_news(id) else {
        return Html::default();
    };
    let (path, next) = (&overview.path, |title| msg!("next-step", title = title));
    let (address, label) = match news {
        Some((index, News::Finished | News::MetAgain)) => match path.after(index) {
            Some(after) => (lesson_address(after), next(path::title(STEPS[after].idea))),
            None => ("mode=learn".to_owned(), msg!("learn-all-done")),
        },
        Some((index, News::Counted)) if STEPS[index].goal.levels().0.len() > 1 => (
            path.goal_address(index),
            msg!("puzzle-go-up", level = path.0[index].level),
        ),
        None if *may_be_daily
            && step_on_show().is_none()
            && overview.dailies.on(clock::today()).is_none() =>
        {
            ("daily".to_owned(), next(msg!("home-todays-code")))
        }
        _ => return Html::default(),
    };
    door("button next-thing", &address, say(&label))
}
