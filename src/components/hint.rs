use gloo::timers::callback::Timeout;
use hunch_formats::Played;
use hunch_protocol::Request;
use yew::prelude::*;

use super::parts::button;
use super::report::report;
use crate::browser::dom;
use crate::jobs::use_job;
use crate::sitting::{Action, Game};

const STEPS: usize = 2;
/// Long enough for the answer to be painted before the coach competes for the processor.
const REST_MILLIS: u32 = 100;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub game: Game,
}

/// The hint for one position: what can be deduced, then the best guess.
#[component]
pub fn Hint(Props { game }: &Props) -> Html {
    let step = use_state(|| 0);
    let rested = use_state(|| false);
    let rest = rested.setter();
    use_effect_with((), move |()| {
        let timer = Timeout::new(REST_MILLIS, move || rest.set(true));
        move || drop(timer)
    });
    let round = use_memo(*rested || *step > 0, |&wanted| {
        game.played().filter(|_| wanted).map(Played::encode)
    });
    // The coach starts while the player thinks, but searches at length only when asked.
    let first = use_job((*round).clone().map(Request::Hint), 0, Callback::noop());
    let dig = *step > 0 && first.done && !first.exact;
    let deep = use_job(
        (*round).clone().filter(|_| dig).map(Request::DeepHint),
        0,
        Callback::noop(),
    );
    let mut work = if dig { deep } else { first.clone() };
    if work.nodes.is_empty() {
        work.nodes = first.nodes;
    }
    use_effect_with((*step, work.nodes.len()), |&(step, _)| {
        if step > 0 {
            dom::reveal(".hint");
        }
    });
    let given = *step > 0 && !work.nodes.is_empty();
    let hinted = game.clone();
    use_effect_with(given, move |&given| {
        if given {
            hinted.act(Action::Hinted);
        }
    });

    let (next, stepper) = ((*step + 1).min(STEPS), step.setter());
    html! {
        <>
            { button("", "Hint", Callback::from(move |_| stepper.set(next))) }
            <div class="hint" aria-live="polite">
                if *step > 0 {
                    { report(&work, *step, Callback::noop()) }
                }
            </div>
        </>
    }
}
