use std::cell::Cell;

use gloo::events::EventListener;
use gloo::utils::document_element;
use js_sys::Uint8Array;
use wasm_bindgen::JsCast;
use web_sys::MessageEvent;

/// What comes from a worker.
pub enum Signal {
    Reply(Vec<u8>),
    /// Its request has had all its replies.
    Finished,
    /// It failed to load, or crashed.
    Broken,
}

thread_local! {
    static COACH_BROKE_LAST: Cell<bool> = const { Cell::new(false) };
}

/// Whether the latest [`Signal::Broken`] came from the coach.
pub fn coach_broke_last() -> bool {
    COACH_BROKE_LAST.get()
}

/// A running worker. Dropping it stops the worker, whatever it is doing.
pub struct Worker {
    worker: web_sys::Worker,
    _listeners: [EventListener; 2],
}

impl Worker {
    pub fn start(name: &str, hear: fn(Signal)) -> Option<Self> {
        // The folder names the release, so a page never meets another release's worker.
        let folder = document_element().get_attribute("data-release")?;
        let worker = web_sys::Worker::new(&format!("{folder}/{name}.js")).ok()?;
        let message = EventListener::new(&worker, "message", move |event| {
            let data = event.unchecked_ref::<MessageEvent>().data();
            hear(match data.is_null() {
                true => Signal::Finished,
                false => Signal::Reply(data.unchecked_into::<Uint8Array>().to_vec()),
            });
        });
        let is_coach = name == "coach";
        let error = EventListener::new(&worker, "error", move |_| {
            COACH_BROKE_LAST.set(is_coach);
            hear(Signal::Broken);
        });
        let _listeners = [message, error];
        Some(Self { worker, _listeners })
    }

    pub fn send(&self, bytes: &[u8]) {
        self.worker.post_message(&Uint8Array::from(bytes)).ok();
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}
