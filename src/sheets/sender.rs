//! The fields of a link that is sent to a friend.

use hunch_formats::together::Name;
use hunch_session::together::{remember_name, remembered_name};
use hunch_text::{Message, replies};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::browser::storage::Storage;
use crate::browser::words::say;

/// The sender's name, unless it is too long, and its field. It is remembered for the next link.
#[hook]
pub fn use_name() -> (Option<Name>, Html) {
    let typed = use_state(|| remembered_name(&Storage).to_string());
    let name = Name::read(&typed).ok();
    use_memo(name.clone(), |name| {
        name.as_ref().map(|name| remember_name(name, &mut Storage))
    });
    let fault = name.is_none().then(replies::name_too_long);
    (
        name,
        field("name", say!("reply-name"), &typed, fault, Html::default()),
    )
}

/// `about` stands under it, unless there is a `fault`.
pub fn field(
    name: &'static str,
    label: Html,
    typed: &UseStateHandle<String>,
    fault: Option<Message>,
    about: Html,
) -> Html {
    let (edit, note) = (typed.setter(), format!("{name}-note"));
    let oninput = move |event: InputEvent| {
        edit.set(event.target_unchecked_into::<HtmlInputElement>().value())
    };
    html! {
        <div>
            <label class="labelled">
                { label }
                <input {name} autocomplete="off" dir="auto" value={(**typed).clone()} {oninput}
                    aria-invalid={fault.as_ref().map(|_| "true")} aria-describedby={note.clone()} />
            </label>
            if let Some(fault) = &fault {
                <p key="fault" id={note} role="alert">{ say(fault) }</p>
            } else {
                <p key="about" id={note} class="quiet">{ about }</p>
            }
        </div>
    }
}
