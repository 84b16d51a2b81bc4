use yew::prelude::*;

/// `class` is `primary`, `gold`, `good`, `plain`, `compact`, `danger` or empty.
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

/// A cross that closes a card or a sheet.
pub fn dismiss(name: String, onclick: Callback<MouseEvent>) -> Html {
    html! { <button type="button" class="dismiss" aria-label={name} {onclick}>{ icon("#close") }</button> }
}

/// `href` names one of the symbols in `index.html`.
pub fn icon(href: &'static str) -> Html {
    html! { <svg class="icon" aria-hidden="true"><@{"use"} {href} /></svg> }
}
