//! Web storage, which may be denied or full at any call.

use gloo::utils::window;
use wasm_bindgen::prelude::*;
use web_sys::Storage;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = ["navigator", "storage"])]
    fn persist() -> Result<JsValue, JsValue>;
}

#[derive(Clone, Copy, PartialEq)]
pub enum Shelf {
    /// Lasts as long as the tab.
    Tab,
    /// Outlasts the browser, and is shared by its tabs.
    Browser,
}

impl Shelf {
    fn open(self) -> Option<Storage> {
        match self {
            Self::Tab => window().session_storage().ok()?,
            Self::Browser => window().local_storage().ok()?,
        }
    }

    pub fn get(self, key: &str) -> Option<String> {
        self.open()?.get_item(key).ok()?
    }

    /// Whether it was written.
    pub fn set(self, key: &str, value: &str) -> bool {
        self.open()
            .is_some_and(|shelf| shelf.set_item(key, value).is_ok())
    }

    pub fn remove(self, key: &str) {
        if let Some(shelf) = self.open() {
            shelf.remove_item(key).ok();
        }
    }

    pub fn keys(self) -> Vec<String> {
        let Some(shelf) = self.open() else {
            return Vec::new();
        };
        (0..).map_while(|index| shelf.key(index).ok()?).collect()
    }
}

/// Asks the browser not to evict what is stored. It may say no.
pub fn ask_to_keep() {
    persist().ok();
}
