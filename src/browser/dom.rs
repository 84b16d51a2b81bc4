//! What markup cannot say: focus, dialogs, scrolling, and the state of the page around the app.

use gloo::utils::{document, document_element, window};
use wasm_bindgen::JsCast;
use web_sys::{
    Element, Event, HtmlDialogElement, HtmlElement, ScrollIntoViewOptions, ScrollLogicalPosition,
};

pub fn find<Found: JsCast>(selector: &str) -> Option<Found> {
    Some(document().query_selector(selector).ok()??.unchecked_into())
}

/// The nearest element around an event's target that matches `selector`.
pub fn around(event: &Event, selector: &str) -> Option<Element> {
    event
        .target()?
        .dyn_into::<Element>()
        .ok()?
        .closest(selector)
        .ok()?
}

pub fn focus(selector: &str) {
    // Focusing forces a layout, even when it changes nothing.
    if let Some(element) =
        find::<HtmlElement>(selector).filter(|found| found.matches(":focus") != Ok(true))
    {
        element.focus().ok();
    }
}

pub fn reveal(selector: &str) {
    if let Some(element) = find::<Element>(selector) {
        let options = ScrollIntoViewOptions::new();
        options.set_block(ScrollLogicalPosition::Nearest);
        element.scroll_into_view_with_scroll_into_view_options(&options);
    }
}

pub fn is_scrolled() -> bool {
    window().scroll_y().is_ok_and(|y| y > 0.0)
}

pub fn show_dialog(selector: &str) {
    if let Some(dialog) = find::<HtmlDialogElement>(selector) {
        dialog.show_modal().ok();
    }
}

pub fn open_dialog() -> Option<HtmlDialogElement> {
    find("dialog[open]")
}

pub fn confirm(question: &str) -> bool {
    window().confirm_with_message(question).unwrap_or(false)
}

pub fn is_touch_screen() -> bool {
    matches!(window().match_media("(pointer: coarse)"), Ok(Some(query)) if query.matches())
}

/// The shell sets this before the app starts, and the styles follow it.
pub fn has_keypad() -> bool {
    document_element().has_attribute("data-keypad")
}

pub fn set_keypad(shown: bool) {
    document_element()
        .toggle_attribute_with_force("data-keypad", shown)
        .ok();
}

/// Marks the tab of `game` in the page's navigation, and names the browser's tab.
pub fn set_current(game: &str, title: &str) {
    document().set_title(title);
    if let Some(was) = find::<Element>("nav [aria-current]") {
        was.remove_attribute("aria-current").ok();
    }
    if let Some(tab) = find::<Element>(&format!("nav [data-game={game}]")) {
        tab.set_attribute("aria-current", "page").ok();
    }
}

/// Focuses without scrolling the page from under a finger.
pub fn focus_in_place(selector: &str) {
    if let Some(element) = find::<HtmlElement>(selector) {
        let options = web_sys::FocusOptions::new();
        options.set_prevent_scroll(true);
        element.focus_with_options(&options).ok();
    }
}
