//! A pupil gives a name, and gets one reply for all the rounds of a class.

use hunch_formats::together::{ClassLink, Reply};
use hunch_session::Slot;
use hunch_session::together::device::{self, HandInRefusal};
use hunch_session::together::{ClassAction, ClassRun};
use hunch_text::replies;
use wasm_bindgen_futures::spawn_local;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::browser::clock::Device;
use crate::browser::storage::Storage;
use crate::browser::words::{say, text};
use crate::browser::{address, dom};
use crate::nav;
use crate::play::qr_code::QrCode;
use crate::state::game::catch_up;
use crate::widgets::button::button;
use crate::widgets::sending::Sending;

const NAME: &str = "#sheet [name=name]";

#[derive(PartialEq, Properties)]
pub struct Props {
    pub class: ClassLink,
}

#[component]
pub fn HandIn(Props { class }: &Props) -> Html {
    let run = use_memo((), |()| {
        Slot::<ClassRun>::new(class.clone())
            .load(&Storage)
            .filter(|run| run.finished().is_some())
    });
    let made = use_state(|| None::<Result<Reply, HandInRefusal>>);
    let known = use_memo((), |()| device::likely_name(class, &Storage));
    // After the dialog, which gives the focus to its title.
    use_effect_with((), |()| spawn_local(async { dom::focus(NAME) }));
    let results = device::results(class, &Storage);
    let class = class.clone();
    let next = Callback::from(move |_| {
        let slot = Slot::<ClassRun>::new(class.clone());
        if let Some(free) = slot.load(&Storage).filter(|run| run.session.is_none()) {
            slot.apply(&free, ClassAction::NextPupil, &mut Storage, &mut Device)
                .ok();
        }
        nav::arrive();
    });
    let (run, refusal) = match (&*run, &*made) {
        (None, _) => return html! { <div class="stack"><Results {results} /></div> },
        (_, Some(Ok(reply))) => {
            return html! {
                <div class="stack">
                    if device::is_second_try(reply) { <p class="notice">{ say!("device-second-try") }</p> }
                    <Results {results}>{ button("", say!("next-pupil"), next) }</Results>
                </div>
            };
        }
        (Some(run), made) => (run.clone(), made.clone().and_then(Result::err)),
    };
    let make = made.setter();
    let submit = Callback::from(move |is_second_try: Option<bool>| {
        let typed = dom::find::<HtmlInputElement>(NAME).map(|field| field.value());
        let reply = device::hand_in(
            &run,
            &typed.unwrap_or_default(),
            is_second_try,
            &mut Storage,
            &mut Device,
        );
        if reply.is_ok() {
            // This also puts a phone's keyboard away, which would cover the code.
            dom::focus("#sheet-title");
            catch_up();
        }
        make.set(Some(reply));
    });
    let (enter, edit) = (submit.clone(), made.setter());
    let onkeydown = move |event: KeyboardEvent| {
        if event.key() == "Enter" && !event.is_composing() {
            enter.emit(None);
        }
    };
    html! {
        <div class="stack">
            <label class="labelled">
                { say!("reply-name") }
                <input name="name" autocomplete="off" enterkeyhint="done" dir="auto" ~defaultValue={known.to_string()}
                    aria-invalid={refusal.as_ref().map(|_| "true")} oninput={move |_| edit.set(None)} {onkeydown} />
            </label>
            if let Some(refusal) = &refusal { <p role="alert">{ say(&replies::hand_in_refusal(refusal)) }</p> }
            if let Some(HandInRefusal::Namesake(name)) = &refusal {
                { button("", say!("hand-in-another", name = name.as_str()), submit.reform(|_| Some(false))) }
                { button("", say!("hand-in-again"), submit.reform(|_| Some(true))) }
            } else {
                { button("primary", say!("hand-in-make"), submit.reform(|_| None)) }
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
    let address = |reply: &Reply| address::with_query(&reply.link().to_string());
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
            } else if let Some(only) = results.first() {
                <h3><bdi translate="no">{ text(only.name.to_string()) }</bdi></h3>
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
