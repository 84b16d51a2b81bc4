//! Keeps the second half of a double click from pressing what the first half brought up.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::events::{EventListener, EventListenerOptions, EventListenerPhase};
use gloo::utils::window;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, MouseEvent};

use super::dom;

#[derive(PartialEq)]
struct Click {
    target: Element,
    in_dialog: bool,
}

impl Click {
    fn of(event: &Event) -> Option<Self> {
        Some(Self {
            target: dom::around(event, "button").or_else(|| dom::around(event, "*"))?,
            in_dialog: dom::open_dialog().is_some(),
        })
    }

    /// Keys and notes are pressed twice on purpose, and so are two neighbours in quick succession.
    fn rules_out(&self, second: &Self) -> bool {
        !self.target.is_connected()
            || self.in_dialog != second.in_dialog
            || (self == second && self.target.matches(".primary") == Ok(true))
    }
}

/// The press is dropped as well as the click, or it would take the focus.
pub fn guard() -> [EventListener; 2] {
    let last = Rc::new(RefCell::new(None::<Click>));
    let options = EventListenerOptions {
        phase: EventListenerPhase::Capture,
        passive: false,
    };
    ["mousedown", "click"].map(|kind| {
        let last = last.clone();
        EventListener::new_with_options(&window(), kind, options, move |event| {
            let (click, mut last) = (Click::of(event), last.borrow_mut());
            if event.unchecked_ref::<MouseEvent>().detail() == 2
                && let (Some(first), Some(second)) = (&*last, &click)
                && first.rules_out(second)
            {
                event.prevent_default();
                event.stop_propagation();
            } else if kind == "click" {
                *last = click;
            }
        })
    })
}
