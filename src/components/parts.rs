//! The smallest pieces of markup, built in one place so that the download holds each once.

use yew::prelude::*;

pub fn button(class: &'static str, label: &str, onclick: Callback<MouseEvent>) -> Html {
    html! { <button type="button" {class} {onclick}>{ label }</button> }
}

/// A button whose face says less than a screen reader needs.
pub fn named_button(
    class: &'static str,
    face: &str,
    name: &str,
    onclick: Callback<MouseEvent>,
) -> Html {
    html! { <button type="button" {class} aria-label={name.to_owned()} {onclick}>{ face }</button> }
}

pub fn line(tag: &'static str, class: &'static str, text: &str) -> Html {
    group(tag, class, vec![text.into()])
}

pub fn group(tag: &'static str, class: &'static str, children: Vec<Html>) -> Html {
    html! { <@{tag} {class}>{ children }</@> }
}

pub fn alert(why: Option<&str>) -> Html {
    match why {
        Some(why) => html! { <p role="alert">{ why }</p> },
        None => Html::default(),
    }
}

/// Text that a screen reader hears when it changes.
pub fn status(text: &str) -> Html {
    html! { <p class="quiet" aria-live="polite">{ text }</p> }
}
