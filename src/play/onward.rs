//! What a win leads to: the step that it finished, and one next thing.

use std::rc::Rc;

use hunch_protocol::clerk::{Overview, Survey};
use hunch_session::path::STEPS;
use hunch_text::{Message, msg, path};
use yew::prelude::*;

use crate::browser::words::say;
use crate::browser::{clock, sound};
use crate::state::history::use_history;

#[hook]
pub fn use_survey() -> Option<Rc<Overview>> {
    use_history(Survey(clock::today()))?.ok()
}

#[derive(PartialEq, Properties)]
pub struct StepProps {
    /// Of the round, the puzzle or the match that was won.
    pub id: String,
}

/// Nothing, unless that win finished a step.
#[component]
pub fn StepDone(StepProps { id }: &StepProps) -> Html {
    let index = use_survey().and_then(|overview| overview.path.finished_by(id));
    use_effect_with(index.is_some(), |&is_done| {
        if is_done {
            sound::play(sound::STEP);
        }
    });
    html! {
        if let Some(index) = index {
            <p class="step-done" role="status">{ say!("step-done", number = index + 1, title = path::title(STEPS[index].idea)) }</p>
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct NextProps {
    pub may_be_daily: bool,
}

#[component]
pub fn NextThing(&NextProps { may_be_daily }: &NextProps) -> Html {
    let overview = use_survey();
    overview.map_or_else(Html::default, |overview| {
        next_thing(&overview, may_be_daily)
    })
}

fn daily_waits(overview: &Overview) -> bool {
    overview.dailies.on(clock::today()).is_none()
}

/// Today's daily, if it `may_be_daily` and waits for a player who knows codes, or else the next step.
fn next_thing(overview: &Overview, may_be_daily: bool) -> Html {
    let (query, about, title): (_, Message, Message) = match overview.path.next() {
        _ if may_be_daily && overview.has_cracked_a_code && daily_waits(overview) => {
            ("daily", msg!("next-daily"), msg!("home-todays-code"))
        }
        Some(index) => (
            "mode=learn",
            msg!("next-step", number = index + 1),
            path::title(STEPS[index].idea),
        ),
        None => return Html::default(),
    };
    html! { <a class="button next-thing" href={format!("./?{query}")}><small>{ say(&about) }</small>{ " " }<b>{ say(&title) }</b></a> }
}
