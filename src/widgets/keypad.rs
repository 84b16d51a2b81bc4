//! The on-page keys, which type into the field as a keyboard would.

use yew::prelude::*;

use super::button::{icon, key_button};
use crate::browser::keys::{self, Key};

#[derive(PartialEq, Properties)]
struct Props {
    signed: bool,
    /// The class of each digit's key, which shows the player's note on it.
    looks: [&'static str; 10],
}

/// `verb` is the button that Enter presses.
pub fn keypad(signed: bool, looks: [&'static str; 10], verb: Html, submit: &Callback<()>) -> Html {
    html! {
        <div class="keypad" onmousedown={keep_focus}>
            <Keys {signed} {looks} />
            { key_button("primary", "Enter", verb, submit.reform(drop)) }
        </div>
    }
}

/// For a press that must leave the focus in the field, so that Enter still submits the guess.
pub fn keep_focus(event: MouseEvent) {
    event.prevent_default();
}

/// A keyboard has these keys already, so Tab passes them by.
#[component]
fn Keys(Props { signed, looks }: &Props) -> Html {
    let key = |class: &'static str, face: Html, name: Option<String>, key: Key| {
        let onclick = move |_| keys::press(key);
        html! { <button type="button" tabindex="-1" {class} aria-label={name} {onclick}>{ face }</button> }
    };
    html! {
        <>
            for digit in "1234567890".bytes() {
                { key(looks[usize::from(digit - b'0')], html! { { char::from(digit) } }, None, Key::Text(digit.into())) }
            }
            { key("delete", icon("#delete"), Some(words!("delete")), Key::Delete) }
            if *signed {
                { key("minus", html! { { "−" } }, Some(words!("minus")), Key::Text('-')) }
            }
        </>
    }
}
