//! The hint for a position: what can be deduced, then the best guess.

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
    /// The guesses made so far, which tells one position from the next.
    pub guesses: usize,
}

#[component]
pub fn Hint(Props { game, guesses }: &Props) -> Html {
    let guesses = *guesses;
    let (rested_after, pressed) = (use_state(|| None::<usize>), use_state(|| (0, 0)));
    let rest = rested_after.setter();
    use_effect_with(guesses, move |_| {
        let timer = Timeout::new(REST_MILLIS, move || rest.set(Some(guesses)));
        move || drop(timer)
    });
    let (pressed_after, presses) = *pressed;
    let step = if pressed_after == guesses { presses } else { 0 };
    let press = move |_| pressed.set((guesses, STEPS.min(step + 1)));
    html! {
        <>
            { button("", "Hint", press.into()) }
            <div class="hint" aria-live="polite">
                if step > 0 || *rested_after == Some(guesses) {
                    <Advice game={game.clone()} {step} />
                }
            </div>
        </>
    }
}

#[derive(PartialEq, Properties)]
struct AdviceProps {
    game: Game,
    step: usize,
}

/// Lives for one position. The coach starts while the player thinks, but searches at length only
/// when asked.
#[component]
fn Advice(AdviceProps { game, step }: &AdviceProps) -> Html {
    // Kept, because taking the hint changes the save and must not restart the search.
    let round = use_memo((), |()| game.played().map(Played::encode));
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
    let hinted = game.clone();
    use_effect_with((*step, work.nodes.len()), move |&(step, known)| {
        if step > 0 {
            // The split under the best guess is long, and would push the field off the screen.
            dom::reveal(if step.min(known) == STEPS {
                ".hint .headline"
            } else {
                ".hint"
            });
            if known > 0 {
                hinted.act(Action::Hinted);
            }
        }
    });
    match step {
        0 => Html::default(),
        _ => report(&work, *step, Callback::noop()),
    }
}
