use gloo::utils::{document_element, window};
use wasm_bindgen::JsValue;

pub fn query() -> String {
    window().location().search().unwrap_or_default()
}

pub fn fragment() -> String {
    window().location().hash().unwrap_or_default()
}

/// The whole address of this page with `query`, which has no `?`.
pub fn with_query(query: &str) -> String {
    let location = window().location();
    let (origin, path) = (location.origin(), location.pathname());
    let joint = if query.is_empty() { "" } else { "?" };
    format!(
        "{}{}{joint}{query}",
        origin.unwrap_or_default(),
        path.unwrap_or_default()
    )
}

pub fn push(query: &str) {
    let (address, here) = (within_page(query), window().location().href());
    if let (Ok(history), true) = (window().history(), here.as_ref() != Ok(&address)) {
        history
            .push_state_with_url(&JsValue::NULL, "", Some(&address))
            .ok();
    }
}

/// Changes the address, and adds nothing to the tab's history.
pub fn replace(query: &str) {
    if let Ok(history) = window().history() {
        history
            .replace_state_with_url(&JsValue::NULL, "", Some(&within_page(query)))
            .ok();
    }
}

/// A language that the page's link chose stays in the address.
fn within_page(query: &str) -> String {
    let has_language = query.split('&').any(|field| field.starts_with("lang="));
    match document_element().get_attribute("data-linked-language") {
        Some(language) if !has_language => with_query(&with_language(query, &language)),
        _ => with_query(query),
    }
}

fn with_language(query: &str, language: &str) -> String {
    let (fields, fragment) = query.split_at(query.find('#').unwrap_or(query.len()));
    let joint = if fields.is_empty() { "" } else { "&" };
    format!("{fields}{joint}lang={language}{fragment}")
}

/// A note on this entry of the tab's history, which outlasts a reload.
pub fn note() -> Option<String> {
    window().history().ok()?.state().ok()?.as_string()
}

pub fn set_note(note: &str) {
    if let Ok(history) = window().history() {
        history.replace_state(&note.into(), "").ok();
    }
}
