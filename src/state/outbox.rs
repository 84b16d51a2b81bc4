//! Finished rounds on their way to the history.
//!
//! The clerk writes to IndexedDB a moment after a round ends, and a tab can close within that
//! moment. So a record first goes into web storage, and leaves once the clerk has it.

use hunch_formats::{Item, Record};
use hunch_session::{Shelf, Shelves};
use hunch_text::msg;
use wasm_bindgen_futures::spawn_local;

use super::delivery::{self, Outcome, PREFIX, WITHDRAWN};
use crate::browser::parts::Loading;
use crate::browser::storage::Storage;
use crate::nav::{self, Topic};

part!(COURIER as courier: fn() -> Loading<Outcome> = || Box::pin(delivery::deliver_all()), words []);

pub fn post(record: &Record) {
    put(&format!("{PREFIX}{}", record.stamp.id), &record.encode());
}

pub fn post_item(item: &Item) {
    put(&format!("{PREFIX}{}/{}", item.kind, item.id), &item.text);
}

/// Takes a round back that turned out not to be over.
pub fn withdraw(id: &str) {
    put(&format!("{PREFIX}{id}"), WITHDRAWN);
}

fn put(key: &str, text: &str) {
    if !Storage.set(Shelf::Browser, key, text) {
        Storage.set(Shelf::Page, key, text);
    }
    flush();
}

/// Sends whatever waits, in the background.
pub fn flush() {
    spawn_local(async {
        deliver().await;
    });
}

/// Sends whatever waits, and tells whether the history now has it all.
pub async fn deliver() -> bool {
    let outcome = match delivery::waiting().is_empty() {
        true => Ok(Outcome::Delivered),
        false => async { COURIER.entry().await?().await }.await,
    };
    let notice = match outcome {
        Ok(Outcome::Delivered) => None,
        Ok(Outcome::StorageFailed) => Some(msg!("results-unsaved")),
        Err(_) => Some(msg!("result-waiting")),
    };
    nav::notify(Topic::SavingResults, notice);
    outcome == Ok(Outcome::Delivered)
}
