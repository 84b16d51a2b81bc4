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
pub struct Props {
    /// Of the round or the match that was won.
    pub id: String,
    /// Whether to offer a next thing, which a class, a challenge and a match have of their own.
    pub leads_on: bool,
    /// A daily leads to today's by itself.
    #[prop_or_default]
    pub is_daily: bool,
}

#[component]
pub fn Onward(
    Props {
        id,
        leads_on,
        is_daily,
    }: &Props,
) -> Html {
    let overview = use_survey();
    html! {
        if let Some(overview) = overview {
            <div class="onward">
                { step_done(&overview, id) }
                if *leads_on && !(*is_daily && daily_waits(&overview)) {
                    { next_thing(&overview, true) }
                }
            </div>
        }
    }
}

/// Nothing, unless the round, puzzle or match `id` finished a step.
pub fn step_done(overview: &Overview, id: &str) -> Html {
    html! { if let Some(index) = overview.path.finished_by(id) { <StepDone {index} /> } }
}

#[derive(PartialEq, Properties)]
struct StepProps {
    index: usize,
}

#[component]
fn StepDone(&StepProps { index }: &StepProps) -> Html {
    use_effect_with((), |()| sound::play(sound::STEP));
    html! {
        <p class="step-done" role="status">
            <i aria-hidden="true" />{ say!("step-done", number = index + 1, title = path::title(STEPS[index].idea)) }
        </p>
    }
}

fn daily_waits(overview: &Overview) -> bool {
    overview.dailies.on(clock::today()).is_none()
}

/// Today's daily, if it `may_be_daily` and waits for a player who knows codes, or else the next step.
pub fn next_thing(overview: &Overview, may_be_daily: bool) -> Html {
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
    html! { <a class="next-thing" href={format!("./?{query}")}><small>{ say(&about) }</small>{ " " }<b>{ say(&title) }</b></a> }
}
