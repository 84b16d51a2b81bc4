//! A game's step and goal, and the question that comes before a hint there.

use gloo::events::{EventListener, EventListenerOptions, EventListenerPhase};
use gloo::utils::window;
use hunch_session::path::STEPS;
use hunch_text::path;
use web_sys::EventTarget;
use yew::prelude::*;

use crate::browser::dom;
use crate::widgets::button::button;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub index: usize,
    pub is_hinted: bool,
}

#[component]
pub fn GoalLine(&Props { index, is_hinted }: &Props) -> Html {
    let goal = STEPS[index].goal;
    let (is_asking, has_agreed) = (use_state(|| false), use_mut_ref(|| false));
    let (ask, agreed) = (is_asking.setter(), has_agreed.clone());
    // Every game has its own Hint, so the press is caught on its way there.
    use_effect_with(
        !is_hinted && path::condition(goal).is_some(),
        move |&asks_first| {
            *agreed.borrow_mut() = false;
            let phase = EventListenerPhase::Capture;
            let options = EventListenerOptions {
                phase,
                passive: true,
            };
            let listener =
                EventListener::new_with_options(&window(), "click", options, move |event| {
                    if asks_first
                        && !*agreed.borrow()
                        && dom::around(event, ".hint-button").is_some()
                    {
                        event.stop_propagation();
                        ask.set(true);
                    }
                });
            move || drop(listener)
        },
    );
    use_effect_with(*is_asking, |&is_asking| {
        if is_asking {
            dom::focus(".goal-line .card");
        }
    });
    let shut = is_asking.setter();
    let close = Callback::from(move |()| {
        shut.set(false);
        dom::focus("#entry");
    });
    let (escape, closed) = (close.clone(), close.clone());
    let onkeydown = move |event: KeyboardEvent| {
        if event.key() == "Escape" {
            escape.emit(());
        }
    };
    // Once the focus is back in the game, the player has gone on without the hint.
    let leave = is_asking.setter();
    let onfocusout = move |event: FocusEvent| {
        if dom::find::<EventTarget>("#entry") == event.related_target() {
            leave.set(false);
        }
    };
    let agree = Callback::from(move |_| {
        *has_agreed.borrow_mut() = true;
        closed.emit(());
        dom::press(".hint-button");
    });
    html! {
        <>
            <p>{ say!("learn-banner", number = index + 1, goal = path::goal(goal)) }</p>
            if *is_asking {
                <div class="card" role="group" aria-labelledby="before-hint" tabindex="-1" {onkeydown} {onfocusout}>
                    <p id="before-hint">{ say!("learn-hint-question") }</p>
                    <div class="buttons">
                        { button("primary", say!("learn-hint-yes"), agree) }
                        { button("", say!("give-up-no"), close.reform(drop)) }
                    </div>
                </div>
            }
        </>
    }
}
