//! A pupil gives a name, and gets one reply for all the rounds of a class.

use std::rc::Rc;

use hunch_formats::together::{ClassLink, Reply};
use hunch_session::together::class::{self, HandInRefusal};
use hunch_session::together::{remember_name, remembered_name};
use hunch_session::{Action, Session};
use hunch_text::replies;
use wasm_bindgen_futures::spawn_local;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::qr_code::QrCode;
use crate::browser::clock::Device;
use crate::browser::storage::Storage;
use crate::browser::words::say;
use crate::browser::{address, dom};
use crate::nav;
use crate::widgets::button::button;
use crate::widgets::sending::Sending;

const NAME: &str = "#sheet [name=name]";

#[derive(PartialEq, Properties)]
pub struct Props {
    pub class: ClassLink,
    pub session: Rc<Session>,
}

#[component]
pub fn HandIn(Props { class, session }: &Props) -> Html {
    let made = use_state(|| None::<Result<Reply, HandInRefusal>>);
    let known = use_memo((), |()| remembered_name(&Storage).to_string());
    // After the dialog, which gives the focus to its title.
    use_effect_with((), |()| spawn_local(async { dom::focus(NAME) }));
    let (make, link, run) = (made.setter(), class.clone(), session.clone());
    let submit = Callback::from(move |()| {
        let typed = dom::find::<HtmlInputElement>(NAME).map(|field| field.value());
        let reply = class::hand_in(&link, &run, &typed.unwrap_or_default());
        if let Ok(reply) = &reply {
            remember_name(&reply.name, &mut Storage);
            (class::slot(&link).apply(&run, Action::HandedIn, &mut Storage, &mut Device)).ok();
            // This also puts a phone's keyboard away, which would cover the code.
            dom::focus("#sheet-title");
        }
        make.set(Some(reply));
    });
    let (enter, edit) = (submit.clone(), made.setter());
    let onkeydown = move |event: KeyboardEvent| {
        if event.key() == "Enter" && !event.is_composing() {
            enter.emit(());
        }
    };
    let link = class.clone();
    let again = Callback::from(move |_| {
        let slot = class::slot(&link);
        let run = slot.open(&mut Storage, &mut Device).game;
        (slot.apply(&run, Action::Replay, &mut Storage, &mut Device)).ok();
        nav::go(&link.query());
    });
    let refusal = made.as_ref().and_then(|made| made.as_ref().err());
    html! {
        <div class="stack">
            <label class="labelled">
                { say!("reply-name") }
                <input name="name" autocomplete="off" enterkeyhint="done" dir="auto" ~defaultValue={(*known).clone()}
                    aria-invalid={refusal.map(|_| "true")} oninput={move |_| edit.set(None)} {onkeydown} />
            </label>
            if let Some(&refusal) = refusal {
                <p role="alert">{ say(&replies::hand_in_refusal(refusal)) }</p>
            }
            if let Some(Ok(reply)) = &*made {
                <p role="status">{ say!("hand-in-show") }</p>
                <QrCode address={address::with_query(&reply.query())} />
                <Sending address={address::with_query(&reply.query())} />
                { button("plain", say!("hand-in-again"), again) }
            } else {
                { button("primary", say!("hand-in-make"), submit.reform(drop)) }
            }
        </div>
    }
}
