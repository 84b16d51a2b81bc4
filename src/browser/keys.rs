//! Takes keys to where they are meant to go, wherever the focus is and however busy the device.
//!
//! Text goes into `#entry`, Enter presses `[data-key=Enter]`, and Y and N press `[data-key=y]` and
//! `[data-key=n]`. Where there is no field, a digit presses its own `data-key`. While the screen is
//! behind the game, keys wait their turn.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;

use gloo::events::{EventListener, EventListenerOptions, EventListenerPhase};
use gloo::utils::window;
use wasm_bindgen::JsCast;
use web_sys::{Event, EventInit, HtmlInputElement, KeyboardEvent};
use yew::{hook, use_effect};

use super::dom;

/// Stands in the field for a hole of a code that is empty before a filled one.
pub const GAP: char = '_';

#[derive(Clone, Copy, PartialEq)]
pub enum Key {
    Text(char),
    Delete,
    Enter,
}

thread_local! {
    static BEHIND: Cell<bool> = const { Cell::new(false) };
    /// Counts the game's moves, so that a render can tell whether it shows the last.
    static MOVES: Cell<u32> = const { Cell::new(0) };
    /// Where in the field the last character was put.
    static TYPED_AT: Cell<Option<usize>> = const { Cell::new(None) };
    static WAITING: RefCell<VecDeque<Key>> = const { RefCell::new(VecDeque::new()) };
}

/// The game has moved on, and the screen has yet to.
pub fn hold() {
    BEHIND.set(true);
    MOVES.set(MOVES.get().wrapping_add(1));
}

/// Lets waiting keys through once this render is on the page, unless the game has moved on again.
#[hook]
pub fn use_catching_up() {
    let drawn = MOVES.get();
    use_effect(move || {
        if MOVES.get() == drawn {
            release();
        }
    });
}

/// For a screen that will never catch up, because it could not be loaded.
pub fn release() {
    BEHIND.set(false);
    while !BEHIND.get()
        && let Some(key) = WAITING.with_borrow_mut(VecDeque::pop_front)
    {
        deliver(key);
    }
}

/// As if typed.
pub fn press(key: Key) {
    match BEHIND.get() {
        true => WAITING.with_borrow_mut(|waiting| waiting.push_back(key)),
        false => deliver(key).unwrap_or(()),
    }
}

pub fn typed() -> String {
    dom::find::<HtmlInputElement>("#entry")
        .map(|field| field.value())
        .unwrap_or_default()
}

/// Puts `text` in the field, in place of what it holds.
pub fn fill(text: &str) -> Option<()> {
    fill_and_aim(text, text.len())
}

/// The same, with the caret before the character at `place`.
pub fn fill_and_aim(text: &str, place: usize) -> Option<()> {
    // A finger that fills the field needs the keypad next, which a hint may be covering.
    if dom::is_touch_screen() {
        dom::press(".hint .dismiss");
    }
    let field = focused_field()?;
    field.set_value(text);
    field.set_selection_range(place as u32, place as u32).ok()?;
    announce_input(&field)
}

pub fn listen() -> EventListener {
    let options = EventListenerOptions {
        phase: EventListenerPhase::Capture,
        passive: false,
    };
    EventListener::new_with_options(&window(), "keydown", options, |event| {
        let event: &KeyboardEvent = event.unchecked_ref();
        if let Some(key) = read(event).filter(|&key| is_ours(event, key)) {
            event.prevent_default();
            // An Enter that ends a composition, or that is held down, is no guess.
            if key != Key::Enter || !(is_composing(event) || event.repeat()) {
                press(key);
            }
        }
    })
}

fn read(event: &KeyboardEvent) -> Option<Key> {
    if event.ctrl_key() || event.meta_key() || event.alt_key() {
        return None;
    }
    let name = event.key();
    let mut characters = name.chars();
    match (name.as_str(), characters.next()?, characters.next()) {
        ("Enter", ..) => Some(Key::Enter),
        ("Backspace", ..) => Some(Key::Delete),
        (_, _, Some(_)) => None,
        // A layout without Latin letters has Y and N where QWERTY does.
        (_, '\u{370}'.., _) if event.code() == "KeyY" => Some(Key::Text('y')),
        (_, '\u{370}'.., _) if event.code() == "KeyN" => Some(Key::Text('n')),
        (_, character, _) => Some(Key::Text(character)),
    }
}

/// Safari ends a composition before it sends the Enter that ended it, which keeps only the code 229.
fn is_composing(event: &KeyboardEvent) -> bool {
    event.is_composing() || event.key_code() == 229
}

/// Whether the browser would not do the right thing with this key.
fn is_ours(event: &KeyboardEvent, key: Key) -> bool {
    let is_in = |selector: &str| dom::around(event, selector).is_some();
    let is_waited_on = WAITING.with_borrow(|waiting| !waiting.is_empty());
    match key {
        _ if dom::open_dialog().is_some() || is_in("input:not(#entry), textarea, select") => false,
        Key::Enter | Key::Text(' ') if is_in("button, a, summary") => is_waited_on,
        Key::Enter => true,
        _ if is_composing(event) => false,
        Key::Delete | Key::Text('0'..='9') if typed().contains(GAP) => true,
        _ if is_in("#entry") => BEHIND.get(),
        Key::Text(' ') => BEHIND.get() || dom::find::<HtmlInputElement>("#entry").is_some(),
        _ => true,
    }
}

fn deliver(key: Key) -> Option<()> {
    match (key, focused_field()) {
        (Key::Enter, _) => dom::press("[data-key=Enter]"),
        (Key::Text('y' | 'Y'), _) if dom::press("[data-key=y]").is_some() => Some(()),
        (Key::Text('n' | 'N'), _) if dom::press("[data-key=n]").is_some() => Some(()),
        (Key::Text(digit @ '0'..='9'), None) => dom::press(&format!("[data-key='{digit}']")),
        (Key::Text(character), field) => edit(&field?, character.encode_utf8(&mut [0; 4])),
        (Key::Delete, _) if typed().contains(GAP) => take_back(),
        (Key::Delete, field) => edit(&field?, ""),
    }
}

/// Empties the hole that was filled last, or else the last that is filled, and makes it the next.
/// Deleting a gap would move those after it.
fn take_back() -> Option<()> {
    let mut holes = Vec::from_iter(typed().chars());
    let is_filled = |&place: &usize| holes.get(place).is_some_and(|&key| key != GAP);
    let Some(place) = (0..holes.len()).chain(TYPED_AT.take()).rfind(is_filled) else {
        return fill("");
    };
    holes[place] = GAP;
    fill_and_aim(&String::from_iter(holes), place)
}

fn focused_field() -> Option<HtmlInputElement> {
    dom::focus("#entry");
    dom::find("#entry")
}

/// Types `text` over the selection. No text deletes.
fn edit(field: &HtmlInputElement, text: &str) -> Option<()> {
    let (start, end) = (field.selection_start().ok()??, field.selection_end().ok()??);
    let start = start.saturating_sub((text.is_empty() && start == end).into());
    field
        .set_range_text_with_start_and_end(text, start, end)
        .ok()?;
    TYPED_AT.set(Some(start as usize));
    let caret = start + text.encode_utf16().count() as u32;
    field.set_selection_range(caret, caret).ok()?;
    announce_input(field)
}

fn announce_input(field: &HtmlInputElement) -> Option<()> {
    let bubbling = EventInit::new();
    bubbling.set_bubbles(true);
    let event = Event::new_with_event_init_dict("input", &bubbling).ok()?;
    field.dispatch_event(&event).ok().map(drop)
}
