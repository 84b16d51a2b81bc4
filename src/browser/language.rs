//! The languages that the site has. `web/language.js` chooses one as the page opens.

use gloo::utils::document_element;
use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

use super::parts::Unavailable;

#[wasm_bindgen(js_namespace = hunchWords)]
extern "C" {
    #[wasm_bindgen(js_name = language_codes)]
    pub fn all() -> Vec<String>;
    /// In that language.
    #[wasm_bindgen(js_name = language_name)]
    pub fn name(code: &str) -> String;
    fn choose_language(code: &str) -> Promise;
}

pub fn current() -> String {
    document_element().get_attribute("lang").unwrap_or_default()
}

/// Remembers the language, and opens the page again in it.
pub async fn choose(code: &str) -> Result<(), Unavailable> {
    let chosen = JsFuture::from(choose_language(code)).await;
    chosen.map(drop).map_err(|_| Unavailable)
}
