//! The field that replies are pasted into, and what became of them.

use std::rc::Rc;

use gloo::events::{EventListener, EventListenerOptions};
use gloo::timers::callback::Timeout;
use hunch_formats::together::{MAX_PASTE_BYTES, PasteTooLong};
use hunch_text::{Message, msg, replies};
use wasm_bindgen::JsCast;
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use crate::browser::share::Arrival;
use crate::browser::words::say;
use crate::state::gradebook::Classes;

/// A longer text is read without entering the field, which takes far longer to lay it out.
const MOST_SHOWN: u32 = 20_000;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub classes: Option<Rc<Classes>>,
    pub paste: Callback<Result<String, PasteTooLong>>,
    /// Beside the field.
    pub children: Html,
}

#[component]
pub fn Inbox(
    Props {
        classes,
        paste,
        children,
    }: &Props,
) -> Html {
    let (node, pending) = (use_node_ref(), use_mut_ref(|| None));
    let (field, take) = (node.clone(), paste.clone());
    use_effect_with((), move |()| {
        let listeners = field.cast().map(|field| catch_long_texts(&field, &take));
        move || drop(listeners)
    });
    let (field, intake) = (
        node.clone(),
        classes.as_ref().and_then(|it| it.intake.clone()?.ok()),
    );
    use_effect_with(intake, move |intake| {
        // A chat is not for the projector. It stays while its line numbers are needed.
        if let (Some(intake), Some(field)) = (intake, field.cast::<HtmlTextAreaElement>())
            && !intake.classes.is_empty()
            && intake.unread.is_empty()
        {
            field.set_value("");
        }
    });
    let paste = paste.clone();
    let oninput = move |event: InputEvent| {
        let (field, paste) = (
            event.target_unchecked_into::<HtmlTextAreaElement>(),
            paste.clone(),
        );
        // An on-screen keyboard may paste with an event for each line. Only the last counts.
        pending.replace(Some(Timeout::new(0, move || {
            let text = field.value();
            if !text.trim().is_empty() {
                paste.emit(Ok(text));
            }
        })));
    };
    html! {
        <div class="inbox">
            <div class="pairs">
                <label class="labelled">
                    { say!("results-paste") }
                    <textarea ref={node} name="replies" rows="1" spellcheck="false" autocomplete="off" dir="auto" {oninput} />
                </label>
                { children.clone() }
            </div>
            { news(classes.as_deref()) }
        </div>
    }
}

/// A paste, and what is dropped on the field or comes from an on-screen keyboard.
fn catch_long_texts(
    field: &HtmlTextAreaElement,
    take: &Callback<Result<String, PasteTooLong>>,
) -> [EventListener; 2] {
    ["paste", "beforeinput"].map(|kind| {
        let (take, active) = (take.clone(), EventListenerOptions::enable_prevent_default());
        EventListener::new_with_options(field, kind, active, move |event| {
            let text = event.unchecked_ref::<Arrival>().text();
            if let Some(text) = text.filter(|text| text.length() > MOST_SHOWN) {
                event.prevent_default();
                let fits = text.length() as usize <= MAX_PASTE_BYTES;
                take.emit(fits.then(|| text.into()).ok_or(PasteTooLong));
            }
        })
    })
}

/// What became of the last replies, and whatever else has gone wrong.
fn news(classes: Option<&Classes>) -> Html {
    let (taken, mut faults): (_, Vec<Message>) =
        match classes.and_then(|classes| classes.intake.as_ref()) {
            Some(Ok(intake)) => (replies::taken(intake), replies::left_out(intake)),
            Some(Err(_)) => (
                None,
                vec![msg!("results-too-long", limit = MAX_PASTE_BYTES >> 20)],
            ),
            None => Default::default(),
        };
    if let Some(Classes { book, unkept, .. }) = classes {
        faults.extend(
            (book.unreadable > 0).then(|| msg!("results-unreadable", replies = book.unreadable)),
        );
        faults.extend(unkept.then(|| msg!("results-not-kept")));
    }
    html! {
        <>
            <p role="status" class="quiet">{ taken.as_ref().map(say) }</p>
            if !faults.is_empty() {
                <div role="alert">for fault in &faults { <p>{ say(fault) }</p> }</div>
            }
        </>
    }
}
