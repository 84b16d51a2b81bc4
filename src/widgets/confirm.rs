use hunch_text::Message;
use yew::prelude::*;

use super::button::button;
use crate::browser::dom;
use crate::browser::words::say;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub label: Message,
    pub question: Message,
    /// The label of the button that calls it off.
    pub refusal: Message,
    pub confirmed: Callback<MouseEvent>,
}

/// A button for what cannot be undone. It asks once, in the page.
#[component]
pub fn Confirm(
    Props {
        label,
        question,
        refusal,
        confirmed,
    }: &Props,
) -> Html {
    let asking = use_state(|| false);
    use_effect_with(*asking, |&asking| {
        if asking {
            dom::focus(".asking");
        }
    });
    let (ask, dismiss) = (asking.setter(), asking.setter());
    if !*asking {
        return button("plain", say(label), Callback::from(move |_| ask.set(true)));
    }
    let keep = Callback::from(move |()| {
        dismiss.set(false);
        dom::focus("#entry");
    });
    let escape = keep.clone();
    let onkeydown = move |event: KeyboardEvent| {
        if event.key() == "Escape" {
            escape.emit(());
        }
    };
    html! {
        <div key="asking" class="asking card across" role="group" aria-labelledby="asking" tabindex="-1" {onkeydown}>
            <p id="asking">{ say(question) }</p>
            <div class="buttons">
                { button("danger", say(label), confirmed.clone()) }
                { button("", say(refusal), keep.reform(drop)) }
            </div>
        </div>
    }
}
