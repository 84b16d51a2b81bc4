use yew::prelude::*;

use crate::browser::dom;
use crate::widgets::button::button;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub confirmed: Callback<MouseEvent>,
}

/// Asks once, in the page.
#[component]
pub fn GiveUp(Props { confirmed }: &Props) -> Html {
    let asking = use_state(|| false);
    use_effect_with(*asking, |&asking| {
        if asking {
            dom::focus(".asking");
        }
    });
    let (ask, dismiss) = (asking.setter(), asking.setter());
    if !*asking {
        return html! { <div class="corner">{ button("plain", say!("give-up"), Callback::from(move |_| ask.set(true))) }</div> };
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
        <div key="asking" class="asking card" role="group" aria-labelledby="asking" tabindex="-1" {onkeydown}>
            <p id="asking">{ say!("give-up-question") }</p>
            <div class="buttons">
                { button("danger", say!("give-up"), confirmed.clone()) }
                { button("", say!("give-up-no"), keep.reform(drop)) }
            </div>
        </div>
    }
}
