//! The on-page keys, which type into the field as a keyboard would.

use web_sys::{EventInit, HtmlInputElement};
use yew::prelude::*;

use super::memo::memo;
use super::parts::{button, group, named_button};
use crate::browser::dom;

pub fn keypad(signed: bool) -> Html {
    memo(signed, move || keys(signed))
}

fn keys(signed: bool) -> Html {
    let press = |key: &'static str| Callback::from(move |_| type_key(key).unwrap_or(()));
    let digits = ["1", "2", "3", "4", "5", "6", "7", "8", "9", "0"].iter();
    let mut keys: Vec<Html> = digits
        .map(|digit| button("", digit, press(digit)))
        .collect();
    keys.push(named_button("delete", "", "Delete", press("")));
    if signed {
        keys.push(named_button("minus", "−", "Minus", press("-")));
    }
    group("div", "keypad", keys)
}

/// Types `key` over the selection. No key deletes.
fn type_key(key: &str) -> Option<()> {
    let input: HtmlInputElement = dom::find("#entry")?;
    let (start, end) = (input.selection_start().ok()??, input.selection_end().ok()??);
    let start = start.saturating_sub((key.is_empty() && start == end).into());
    input
        .set_range_text_with_start_and_end(key, start, end)
        .ok()?;
    let caret = start + key.len() as u32;
    input.set_selection_range(caret, caret).ok()?;
    let bubbling = EventInit::new();
    bubbling.set_bubbles(true);
    input
        .dispatch_event(&Event::new_with_event_init_dict("input", &bubbling).ok()?)
        .ok()
        .map(drop)
}
