//! The name of a player in Duel or in a match.

use hunch_formats::together::Name;
use hunch_session::Refusal;
use hunch_text::replies;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::browser::dom;
use crate::browser::words::say;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// Counted from 0.
    pub seat: usize,
    pub name: Name,
    pub rename: Callback<Name, Result<(), Refusal>>,
}

#[component]
pub fn NameField(Props { seat, name, rename }: &Props) -> Html {
    let typed = use_state(|| name.to_string());
    let (keep, rename, read) = (typed.setter(), rename.clone(), Name::read(&typed));
    let oninput = move |event: InputEvent| {
        let text = event.target_unchecked_into::<HtmlInputElement>().value();
        let name = Name::read(&text);
        keep.set(text);
        name.ok().map(|name| rename.emit(name));
    };
    let onkeydown = |event: KeyboardEvent| {
        if event.key() == "Enter" && !event.is_composing() {
            dom::focus("#entry");
        }
    };
    // A name is trimmed, which must not take away the space between two words as it is typed.
    let value = if read.as_ref().is_ok_and(|read| read != name) {
        name.to_string()
    } else {
        (*typed).clone()
    };
    html! {
        <>
            <input id={format!("name{}", seat + 1)} autocomplete="off" dir="auto" {value} {oninput} {onkeydown} aria-invalid={read.is_err().then_some("true")}
                aria-label={words!("duel-name-label", seat = seat + 1)} placeholder={words!("duel-name-placeholder")} />
            if read.is_err() { <p role="alert">{ say(&replies::name_too_long()) }</p> }
        </>
    }
}
