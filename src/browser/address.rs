//! The address bar and the tab's history.
//!
//! A sheet adds a spare entry to the history, for Back to take. Closing the sheet leaves that entry,
//! since going back takes time and keys come at once. The next address replaces it.

use std::cell::RefCell;

use gloo::utils::{document_element, window};

/// Ends the note of a spare entry.
const SPARE: char = '+';

thread_local! {
    /// While the entry is a spare one, the address that it was added to.
    static UNDER_SPARE: RefCell<Option<String>> = RefCell::new(state().ends_with(SPARE).then(whole));
    /// The note and the address as they were last written.
    static LAST: RefCell<(String, String)> = RefCell::new((note(), whole()));
}

fn whole() -> String {
    window().location().href().unwrap_or_default()
}

fn state() -> String {
    let state = window().history().and_then(|history| history.state());
    state
        .ok()
        .and_then(|state| state.as_string())
        .unwrap_or_default()
}

fn write(is_new: bool, state: &str, address: &str) {
    LAST.set((state.trim_end_matches(SPARE).to_owned(), address.to_owned()));
    if let Ok(history) = window().history() {
        match is_new {
            true => history.push_state_with_url(&state.into(), "", Some(address)),
            false => history.replace_state_with_url(&state.into(), "", Some(address)),
        }
        .ok();
    }
}

/// Its query and its fragment, without the `?`.
pub fn current() -> String {
    let location = window().location();
    let query = location.search().unwrap_or_default();
    query.trim_start_matches('?').to_owned() + &location.hash().unwrap_or_default()
}

/// The whole address of this page with `query`, which has no `?`.
pub fn with_query(query: &str) -> String {
    let location = window().location();
    let (origin, path) = (location.origin(), location.pathname());
    let joint = if query.is_empty() || query.starts_with('#') {
        ""
    } else {
        "?"
    };
    format!(
        "{}{}{joint}{query}",
        origin.unwrap_or_default(),
        path.unwrap_or_default()
    )
}

pub fn push(query: &str) {
    if within_page(query) != whole() {
        add_entry(query);
    }
}

/// Adds to the tab's history, also if the address stays the same.
pub fn add_entry(query: &str) {
    write(UNDER_SPARE.take().is_none(), "", &within_page(query));
}

/// Changes the address, and adds nothing to the tab's history.
pub fn replace(query: &str) {
    write(false, &state(), &within_page(query));
}

pub fn add_spare_entry() {
    if UNDER_SPARE.with_borrow(Option::is_none) {
        UNDER_SPARE.set(Some(whole()));
        write(true, &format!("{}{SPARE}", note()), &whole());
    }
}

/// Whether the step through the history that has just been made led off a spare entry, to the one under it.
/// That one then takes over what was written meanwhile, so that the step changes nothing.
pub fn has_left_spare_entry() -> bool {
    let left = UNDER_SPARE.replace(state().ends_with(SPARE).then(whole));
    let (note, address) = LAST.replace((note(), whole()));
    let has_left = left == Some(whole()) && !state().ends_with(SPARE);
    if has_left {
        write(false, &note, &address);
    }
    has_left
}

pub fn back() {
    window().history().and_then(|history| history.back()).ok();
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
pub fn note() -> String {
    state().trim_end_matches(SPARE).to_owned()
}

pub fn set_note(note: &str) {
    let mark = UNDER_SPARE.with_borrow(|under| under.as_ref().map(|_| SPARE));
    write(
        false,
        &String::from_iter(note.chars().chain(mark)),
        &whole(),
    );
}
