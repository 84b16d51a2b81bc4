//! A hint's card. On a phone it lies over the keypad.

use yew::prelude::*;

use crate::browser::dom;
use crate::widgets::button::dismiss;
use crate::widgets::keypad::keep_focus;
use crate::widgets::late::Failure;

/// Its buttons leave the focus in the field, so that typing goes on.
pub fn card(title: Html, body: Html, close: &Callback<()>) -> Html {
    let onmousedown = |event: MouseEvent| {
        if dom::around(&event, "button, summary").is_some() {
            keep_focus(event);
        }
    };
    let close = close.reform(|_| dom::focus("#entry"));
    html! {
        <div class="card coach" {onmousedown}>
            <div class="coach-head line"><p id="coach-title">{ title }</p>{ dismiss(words!("card-close"), close) }</div>
            <div class="words column" role="group" aria-labelledby="coach-title" tabindex="0">{ body }</div>
        </div>
    }
}

pub fn failed(close: &Callback<()>) -> Html {
    card(
        say!("hint"),
        html! { <Failure of_coach=true><p role="alert">{ say!("hint-failed") }</p></Failure> },
        close,
    )
}
