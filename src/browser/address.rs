use gloo::utils::window;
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
    let (address, here) = (with_query(query), window().location().href());
    if let (Ok(history), true) = (window().history(), here.as_ref() != Ok(&address)) {
        history
            .push_state_with_url(&JsValue::NULL, "", Some(&address))
            .ok();
    }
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
