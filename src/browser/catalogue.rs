//! The player's language. `web/words.js` holds the catalogue.

use hunch_formats::{Day, Pieces};
use hunch_text::{Catalogue, Plain, names};
use js_sys::{Object, Reflect};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = hunchWords)]
extern "C" {
    fn say_message(id: &str, arguments: &Object, in_pegs: bool) -> String;
    fn say_date(iso: &str) -> String;
}

pub struct Chosen(pub Pieces);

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
        say_message(id, &object, self.0 == Pieces::Pegs)
    }

    fn pieces(&self) -> Pieces {
        self.0
    }

    fn date(&self, day: Day) -> String {
        say_date(&day.to_string())
    }
}

pub fn colour_name(digit: u8) -> String {
    Chosen(Pieces::Digits).say(&names::colour(digit))
}
