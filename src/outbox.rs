//! Finished rounds on their way to the history.
//!
//! The clerk writes to IndexedDB a moment after a round ends, and a tab can close within that
//! moment. So a record first goes into web storage, and leaves once the clerk has it.

use hunch_formats::Record;
use hunch_protocol::{Reply, Request};
use hunch_text::saving;
use yew::Callback;

use crate::app::Ask;
use crate::browser::storage::{self, Shelf};
use crate::jobs;

const PREFIX: &str = "hunch.outbox.";

pub fn post(record: &Record, app: &Callback<Ask>) {
    let (key, stored) = (format!("{PREFIX}{}", record.stamp.id), record.encode());
    Shelf::Browser.set(&key, &stored);
    deliver(key, stored, app.clone());
    storage::ask_to_keep();
}

/// Delivers what earlier visits left behind.
pub fn flush(app: &Callback<Ask>) {
    for key in keys() {
        if let Some(stored) = Shelf::Browser.get(&key) {
            deliver(key, stored, app.clone());
        }
    }
}

pub fn erase() {
    keys().for_each(|key| Shelf::Browser.remove(&key));
}

fn keys() -> impl Iterator<Item = String> {
    Shelf::Browser
        .keys()
        .into_iter()
        .filter(|key| key.starts_with(PREFIX))
}

fn deliver(key: String, stored: String, app: Callback<Ask>) {
    let hear = Callback::from(move |reply: Reply| match reply {
        Reply::Text(_) => Shelf::Browser.remove(&key),
        Reply::Unreachable(_) => app.emit(Ask::Warn(saving::RESULT_WAITING)),
        Reply::Failed(_) => app.emit(Ask::Warn(saving::RESULTS_UNSAVED)),
        _ => {}
    });
    jobs::submit(&Request::Keep(stored), hear).detach();
}
