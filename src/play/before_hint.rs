//! In a game that was opened from a step, the first press of Hint says that it will make the game practice.

use gloo::events::{EventListener, EventListenerOptions, EventListenerPhase};
use gloo::utils::window;
use yew::prelude::*;

use super::card::card;
use crate::browser::dom;
use crate::widgets::button::button;

#[component]
pub fn BeforeHint() -> Html {
    let is_asking = use_state(|| false);
    let ask = is_asking.setter();
    // Every game has its own Hint, so the press is caught on its way there. The next one goes through.
    use_effect_with(*is_asking, move |&is_asking| {
        let phase = EventListenerPhase::Capture;
        let options = EventListenerOptions {
            phase,
            passive: true,
        };
        let listener = EventListener::new_with_options(&window(), "click", options, move |event| {
            if dom::around(event, ".hint-button").is_some() {
                if !is_asking {
                    event.stop_propagation();
                }
                ask.set(!is_asking);
            }
        });
        move || drop(listener)
    });
    if !*is_asking {
        return Html::default();
    }
    let close = Callback::from(move |()| is_asking.set(false));
    let agree = Callback::from(|_| {
        dom::press(".hint-button");
    });
    let body = html! {
        <>
            <p class="before-hint">{ say!("learn-hint-question") }</p>
            <div class="buttons">
                { button("primary", say!("learn-hint-yes"), agree) }
                { button("", say!("give-up-no"), close.reform(drop)) }
            </div>
        </>
    };
    card(say!("hint"), body, &close)
}
