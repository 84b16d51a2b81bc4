//! The player's preferences.

use hunch_session::{Shelf, Shelves};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::language::Language;
use crate::browser::storage::Storage;
use crate::browser::{dom, sound};
use crate::nav;

/// `web/boot.js` reads it too.
const KEYBOARD_KEY: &str = "hunch.keyboard";

#[component]
pub fn Settings() -> Html {
    html! {
        <div class="stack">
            <Language />
            { preference(say!("settings-sound"), sound::is_on(), choose_sound) }
            { preference(say!("settings-system-keyboard"), dom::uses_system_keyboard(), choose_keyboard) }
        </div>
    }
}

fn preference(label: Html, checked: bool, choose: fn(bool)) -> Html {
    let onchange =
        move |event: Event| choose(event.target_unchecked_into::<HtmlInputElement>().checked());
    html! { <label class="check">{ label }<input type="checkbox" {checked} {onchange} /></label> }
}

fn choose_sound(on: bool) {
    sound::switch(on);
    sound::play(sound::WIN);
}

fn choose_keyboard(system: bool) {
    dom::set_system_keyboard(system);
    Storage.set(
        Shelf::Browser,
        KEYBOARD_KEY,
        if system { "system" } else { "keypad" },
    );
    // The game takes it up as it is drawn anew.
    nav::redraw();
}
