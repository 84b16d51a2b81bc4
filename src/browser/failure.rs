//! Why a part or a worker could not be loaded. `web/failures.js` finds out.

use gloo::utils::window;
use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

#[wasm_bindgen(js_namespace = hunchWords)]
extern "C" {
    #[wasm_bindgen(catch)]
    fn has_simd() -> Result<bool, JsValue>;
    #[wasm_bindgen(catch)]
    fn is_outdated() -> Result<Promise, JsValue>;
}

#[derive(Clone, Copy, PartialEq)]
pub enum Cause {
    /// What is left when nothing else is known to be wrong.
    Connection,
    /// The coach needs more of WebAssembly than this browser has.
    OldBrowser,
    /// The site has replaced this page's files.
    NewRelease,
}

pub fn is_too_old_for_coach() -> bool {
    matches!(has_simd(), Ok(false))
}

pub async fn cause(of_coach: bool) -> Cause {
    if of_coach && is_too_old_for_coach() {
        return Cause::OldBrowser;
    }
    let outdated = async { JsFuture::from(is_outdated()?).await };
    match outdated.await {
        Ok(outdated) if outdated.is_truthy() => Cause::NewRelease,
        _ => Cause::Connection,
    }
}

pub fn reload() {
    window().location().reload().ok();
}
