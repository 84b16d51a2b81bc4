use std::rc::Rc;

use hunch_formats::{Link, Mode, Setup, Source};
use hunch_session::{OnShow, Shelf, Shelves, Slot};
use hunch_text::{Message, msg};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::form::{Form, Mistake, Row};
use super::form_view::use_draft;
use super::language::Language;
use crate::browser::clock::{self, Device};
use crate::browser::dom;
use crate::browser::storage::Storage;
use crate::browser::words::say;
use crate::nav;
use crate::widgets::button::button;

/// `web/boot.js` reads it too.
const KEYBOARD_KEY: &str = "hunch.keyboard";

#[derive(PartialEq, Properties)]
pub struct Props {
    pub shown: OnShow,
}

#[component]
pub fn Settings(Props { shown }: &Props) -> Html {
    let start = || match shown {
        OnShow::Rounds(slot) => Form::new(&slot.link().link),
        _ => Form::new(&Link {
            setup: Setup::usual(Mode::Solo),
            source: Source::Random,
        }),
    };
    let draft = use_draft(start, Callback::from(|form: Form| play(&form)));
    html! {
        <div class="stack">
            <div class="buttons presets">
                { preset("max=1000", msg!("preset-thousand")) }
                { preset("mode=bulls&length=3", msg!("preset-lock")) }
                { preset("mode=bulls&digits=6&repeats", msg!("preset-mastermind")) }
            </div>
            <h3>{ say!("settings-own") }</h3>
            { draft.rows(&[Row::Mode, Row::Host]) }
            { draft.rows(&[Row::Min, Row::Max, Row::Length, Row::Digits, Row::Guesses]) }
            { draft.rows(&[Row::Repeats, Row::Strict, Row::Hints]) }
            if draft.form.has(Row::Secret) {
                <div>
                    { draft.rows(&[Row::Secret, Row::Seed]) }
                    <p class="quiet">{ say!("settings-secrets") }</p>
                </div>
            }
            { button("primary", say!("settings-play"), draft.submit.reform(drop)) }
            if dom::is_touch_screen() || dom::uses_system_keyboard() {
                { keyboard_choice() }
            }
            <Language />
        </div>
    }
}

fn preset(query: &'static str, name: Message) -> Html {
    let open = move |_| {
        if let Ok(link) = Link::parse(query, clock::today()) {
            nav::start(link.into());
        }
    };
    button("", say(&name), Callback::from(open))
}

fn play(form: &Form) -> Result<(), Mistake> {
    let link = form.link(&[])?;
    if link.setup.mode != Mode::Duel || !matches!(link.source, Source::Secrets(_)) {
        nav::start(link.into());
        return Ok(());
    }
    // The other player can see the address, so the secret goes straight into the round.
    let (secret, link) = (
        form.secret()?,
        Rc::new(Link {
            source: Source::Random,
            ..link
        }),
    );
    Slot::of(link.clone()).hide(secret, &mut Storage, &mut Device);
    nav::go(&link.query());
    Ok(())
}

fn keyboard_choice() -> Html {
    let onchange = |event: Event| {
        let system = event.target_unchecked_into::<HtmlInputElement>().checked();
        dom::set_system_keyboard(system);
        Storage.set(
            Shelf::Browser,
            KEYBOARD_KEY,
            if system { "system" } else { "keypad" },
        );
        // The game takes it up as it is drawn anew.
        nav::arrive();
    };
    html! {
        <label class="check">
            { say!("settings-system-keyboard") }
            <input type="checkbox" checked={dom::uses_system_keyboard()} {onchange} />
        </label>
    }
}
