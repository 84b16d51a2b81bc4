//! Class results: the field that collects replies, above how each class did.

mod chart;
mod class_view;
mod tables;

use gloo::timers::callback::Timeout;
use hunch_formats::together::{ClassLink, Reply, ResultsLink};
use hunch_session::Address;
use hunch_text::msg;
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use super::refused;
use crate::browser::{dom, keys};
use crate::play::table::use_heading;
use crate::widgets::late::Need;

use tables::{Paste, Tables};

part!(OPENED as school: fn((ClassLink, Reply)) -> Html = |(class, reply)| html! { <Results class={Some(class)} opened={Some(reply)} /> });

pub fn view(address: Address) -> Html {
    match ResultsLink::parse(&address.query) {
        Ok(link) => html! { <Results class={link.class} opened={None::<Reply>} /> },
        Err(error) => refused::view(error),
    }
}

/// For a pupil's reply whose link was opened.
pub fn with_reply(class: ClassLink, reply: Reply) -> Html {
    OPENED.view((class, reply), Need::Asked(1))
}

#[derive(PartialEq, Properties)]
pub struct Props {
    /// The class to show first.
    pub class: Option<ClassLink>,
    /// The reply whose link was opened.
    pub opened: Option<Reply>,
}

#[component]
pub fn Results(Props { class, opened }: &Props) -> Html {
    use_heading("none", msg!("class-results"));
    use_effect_with((), |()| dom::focus(".report-page"));
    keys::use_catching_up();
    let pasted = use_state(|| None::<Paste>);
    let (paste, pending) = (pasted.setter(), use_mut_ref(|| None));
    let oninput = move |event: InputEvent| {
        let text = event.target_unchecked_into::<HtmlTextAreaElement>().value();
        // An on-screen keyboard may paste with an event for each line. Only the last counts.
        let paste = paste.clone();
        pending.replace(Some(Timeout::new(0, move || {
            paste.set(Some(Paste(text.into())))
        })));
    };
    let props = tables::Props {
        class: class.clone(),
        opened: opened.clone(),
        pasted: (*pasted).clone(),
    };
    html! {
        <div class="report-page stack" tabindex="-1">
            <label class="labelled">
                { say!("results-paste") }
                <textarea name="replies" rows="2" spellcheck="false" autocomplete="off" dir="auto" {oninput} />
            </label>
            <Tables ..props />
        </div>
    }
}
