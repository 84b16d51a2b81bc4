//! A worker's line to the page. The page posts a request; the worker posts what there is to hear,
//! and then `null`.

use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

/// Hands every request to `serve`, which must end its replies with [`finish`].
pub fn listen(mut serve: impl FnMut(Vec<u8>) + 'static) {
    if cfg!(debug_assertions) {
        console_error_panic_hook::set_once();
    }
    let on_message = Closure::<dyn FnMut(MessageEvent)>::new(move |event: MessageEvent| {
        serve(event.data().unchecked_into::<Uint8Array>().to_vec());
    });
    scope().set_onmessage(Some(on_message.into_js_value().unchecked_ref()));
}

pub fn send(bytes: Vec<u8>) {
    post(&Uint8Array::from(bytes.as_slice()));
}

/// Tells the page that its request has had all its replies.
pub fn finish() {
    post(&JsValue::NULL);
}

fn post(message: &JsValue) {
    scope().post_message(message).unwrap_throw();
}

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}
