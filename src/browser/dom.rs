//! What markup cannot say: focus, dialogs, scrolling, and the header around the app.

use gloo::timers::callback::Timeout;
use gloo::utils::{document, document_element, window};
use wasm_bindgen::JsCast;
use web_sys::{
    Element, Event, FocusOptions, HtmlDialogElement, HtmlElement, ScrollIntoViewOptions,
    ScrollLogicalPosition,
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

/// The number in the attribute `name` of an event's target, or of the nearest element around it.
pub fn number_at(event: &Event, name: &str) -> Option<i32> {
    let text = around(event, &format!("[{name}]"))?.get_attribute(name)?;
    hunch_rules::entry::number(&text, false).ok()
}

/// Focuses without scrolling the page from under a finger. In a frame, it waits for a first click.
pub fn focus(selector: &str) {
    let waits =
        document_element().has_attribute("data-framed") && document().has_focus() != Ok(true);
    // Focusing forces a layout, even when it changes nothing.
    let unfocused = |element: &HtmlElement| element.matches(":focus") != Ok(true);
    if let Some(element) = find(selector).filter(unfocused).filter(|_| !waits) {
        let options = FocusOptions::new();
        options.set_prevent_scroll(true);
        element.focus_with_options(&options).ok();
    }
}

/// Presses a button, if there is one.
pub fn press(selector: &str) -> Option<()> {
    find::<HtmlElement>(selector).map(|button| button.click())
}

/// Scrolls a box back to where it starts.
pub fn rewind(selector: &str) {
    if let Some(element) = find::<Element>(selector) {
        element.scroll_to_with_x_and_y(0.0, 0.0);
    }
}

/// Scrolls no further than it takes to show an element, once the coming render has drawn it.
pub fn reveal_soon(selector: &'static str) {
    let reveal = move || {
        let options = ScrollIntoViewOptions::new();
        options.set_block(ScrollLogicalPosition::Nearest);
        find::<Element>(selector)
            .inspect(|element| element.scroll_into_view_with_scroll_into_view_options(&options));
    };
    Timeout::new(0, reveal).forget();
}

/// Scrolls a box that is laid out from its far end to the other one.
pub fn unwind(selector: &str) {
    if let Some(element) = find::<Element>(selector) {
        element.scroll_to_with_x_and_y(i32::MIN.into(), i32::MIN.into());
    }
}

pub fn open_dialog() -> Option<HtmlDialogElement> {
    find("dialog[open]")
}

/// Whether this is the installed app, and not a browser's tab.
pub fn is_installed() -> bool {
    matches!(window().match_media("(display-mode: standalone)"), Ok(Some(query)) if query.matches())
}

pub fn is_touch_screen() -> bool {
    matches!(window().match_media("(pointer: coarse)"), Ok(Some(query)) if query.matches())
}

/// Whether the player has chosen it over the keypad. The shell sets this before the app starts.
pub fn uses_system_keyboard() -> bool {
    document_element().has_attribute("data-system-keyboard")
}

pub fn set_system_keyboard(used: bool) {
    document_element()
        .toggle_attribute_with_force("data-system-keyboard", used)
        .ok();
}

/// Names the screen in the header and in the browser's tab, and marks the header's tab for it.
pub fn set_heading(tab: &str, heading: &str, title: &str) {
    document().set_title(title);
    document_element().set_attribute("data-tab", tab).ok();
    if let Some(shown) = find::<Element>("#title") {
        shown.set_text_content(Some(heading));
    }
    if let Some(was) = find::<Element>("nav [aria-current]") {
        was.remove_attribute("aria-current").ok();
    }
    if let Some(link) = find::<Element>(&format!("nav [data-tab={tab}]")) {
        link.set_attribute("aria-current", "page").ok();
    }
}
