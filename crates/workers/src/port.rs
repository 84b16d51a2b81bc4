//! A worker's line to the page.

use hunch_protocol::{Reply, Request, decode, encode};
use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

pub fn send(reply: Reply) {
    let bytes = Uint8Array::from(encode(&reply).as_slice());
    scope().post_message(&bytes).unwrap_throw();
}

/// Hands every request to `serve`, which must end its replies with [`Reply::Idle`].
pub fn listen(mut serve: impl FnMut(Request) + 'static) {
    let on_message = Closure::<dyn FnMut(MessageEvent)>::new(move |event: MessageEvent| {
        serve(decode(&event.data().unchecked_into::<Uint8Array>().to_vec()).unwrap_throw());
    });
    scope().set_onmessage(Some(on_message.into_js_value().unchecked_ref()));
}
