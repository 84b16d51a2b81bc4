//! A pupil gives a name, and gets one reply for all the rounds of a class.

use std::rc::Rc;

use hunch_formats::together::{ClassLink, Reply};
use hunch_session::Session;
use hunch_session::together::device;
use hunch_text::replies;
use wasm_bindgen_futures::spawn_local;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::qr_code::QrCode;
use crate::browser::clock::Device;
use crate::browser::storage::Storage;
use crate::browser::words::{say, text};
use crate::browser::{address, dom, pieces};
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
    let made = use_state(|| device::result_of(class, session, &Storage).map(Ok));
    let known = use_memo((), |()| device::likely_name(class, session, &Storage));
    // After the dialog, which gives the focus to its title.
    let is_due = made.is_none();
    use_effect_with((), move |()| {
        if is_due {
            spawn_local(async { dom::focus(NAME) });
        }
    });
    let results = device::results(class, &Storage);
    if !(session.is_over() && session.is_last_round()) {
        return html! { <div class="stack"><Results {results} /></div> };
    }

    let (make, link, run) = (made.setter(), class.clone(), session.clone());
    let submit = Callback::from(move |()| {
        let typed = dom::find::<HtmlInputElement>(NAME).map(|field| field.value());
        let typed = typed.unwrap_or_default();
        let reply = device::hand_in(&link, &run, &typed, &mut Storage, &mut Device);
        if reply.is_ok() {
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
    let next = Callback::from(move |_| {
        device::next_pupil(&link, &mut Storage, &mut Device);
        nav::arrive();
    });
    let refusal = made.as_ref().and_then(|made| made.as_ref().err());
    html! {
        <div class="stack">
            <label class="labelled">
                { say!("reply-name") }
                <input name="name" autocomplete="off" enterkeyhint="done" dir="auto" ~defaultValue={known.to_string()}
                    aria-invalid={refusal.map(|_| "true")} oninput={move |_| edit.set(None)} {onkeydown} />
            </label>
            if let Some(&refusal) = refusal {
                <p role="alert">{ say(&replies::hand_in_refusal(refusal)) }</p>
            }
            if let Some(Ok(reply)) = &*made {
                if device::is_second_try(reply) {
                    <p class="notice">{ say!("device-second-try") }</p>
                }
                <Results {results}>{ button("", say!("next-pupil"), next) }</Results>
            } else {
                { button("primary", say!("hand-in-make"), submit.reform(drop)) }
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct ResultsProps {
    results: Vec<Reply>,
    /// Further buttons.
    #[prop_or_default]
    children: Html,
}

/// The link of any result on this device, at first the latest, or all their links as one text.
#[component]
fn Results(ResultsProps { results, children }: &ResultsProps) -> Html {
    let chosen = use_state(|| results.len().checked_sub(1));
    let address = |reply: &Reply| address::with_query(&pieces::keep(&reply.query()));
    let choice = |label: Html, index: Option<usize>| {
        let choose = chosen.setter();
        html! { <button type="button" aria-pressed={(*chosen == index).to_string()} onclick={move |_| choose.set(index)}>{ label }</button> }
    };
    html! {
        <>
            if results.len() > 1 {
                <div class="buttons whose" role="group" aria-label={words!("device-whose")}>
                    for (index, reply) in results.iter().enumerate() {
                        { choice(html! { <bdi translate="no">{ text(reply.name.to_string()) }</bdi> }, Some(index)) }
                    }
                    { choice(say!("device-all"), None) }
                </div>
            }
            if let Some(reply) = chosen.and_then(|index| results.get(index)) {
                <p role="status">{ say!("hand-in-show") }</p>
                <QrCode address={address(reply)} />
                <Sending address={address(reply)}>{ children.clone() }</Sending>
            } else {
                <p role="status">{ say!("device-send-all") }</p>
                <Sending address={Vec::from_iter(results.iter().map(address)).join("\n")}>{ children.clone() }</Sending>
            }
        </>
    }
}
