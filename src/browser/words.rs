//! The player's language. `web/words.js` holds the catalogue.

use hunch_formats::Day;
use hunch_text::{Argument, Catalogue, Message, Plain};
use js_sys::{Object, Reflect};
use wasm_bindgen::prelude::*;
use yew::prelude::*;

/// A message as markup: `say!("won-in", guesses = 3u32)`.
macro_rules! say {
    ($($message:tt)*) => { $crate::browser::words::say(&hunch_text::msg!($($message)*)) };
}

/// A message as a string, for an attribute.
macro_rules! words {
    ($($message:tt)*) => { $crate::browser::words::words(&hunch_text::msg!($($message)*)) };
}

#[wasm_bindgen(js_namespace = hunchWords)]
extern "C" {
    fn say_message(id: &str, arguments: &Object) -> String;
    fn say_date(iso: &str) -> String;
}

struct Chosen;

impl Catalogue for Chosen {
    fn format(&self, id: &str, arguments: Vec<(&'static str, Plain)>) -> String {
        let object = Object::new();
        for (name, argument) in arguments {
            let value = match argument {
                Plain::Number(number) => JsValue::from(number),
                Plain::Text(text) => JsValue::from(text),
            };
            Reflect::set(&object, &name.into(), &value).ok();
        }
        say_message(id, &object)
    }

    fn date(&self, day: Day) -> String {
        say_date(&day.to_string())
    }
}

pub fn words(message: &Message) -> String {
    Chosen.say(message)
}

pub fn say(message: &Message) -> Html {
    text(words(message))
}

/// What could stand in a message, by itself: a name that was typed, or the word for one.
pub fn plain(argument: Argument) -> String {
    match argument {
        Argument::Message(message) => words(&message),
        Argument::Text(text) => text,
        Argument::Day(day) => Chosen.date(day),
        Argument::Count(count) => words!("figure", number = count),
    }
}

pub fn argument(argument: Argument) -> Html {
    text(plain(argument))
}

/// Any text on the page. A page translator swaps text nodes for its own, and Yew would go on
/// changing the ones that it took out. An element with a key is replaced whole instead.
pub fn text(text: String) -> Html {
    html! { <span key={text.as_str()}>{ &text }</span> }
}
