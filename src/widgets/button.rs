use yew::prelude::*;

/// `class` is `primary`, `plain`, `danger` or empty.
pub fn button(class: &'static str, label: Html, onclick: Callback<MouseEvent>) -> Html {
    html! { <button type="button" {class} {onclick}>{ label }</button> }
}

/// A button that `key` presses too: `Enter`, `y` or `n`.
pub fn key_button(
    class: &'static str,
    key: &'static str,
    label: Html,
    onclick: Callback<MouseEvent>,
) -> Html {
    html! { <button type="button" {class} data-key={key} {onclick}>{ label }</button> }
}
