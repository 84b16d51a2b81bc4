//! Finished rounds on their way to the history.
//!
//! The clerk writes to IndexedDB a moment after a round ends, and a tab can close within that
//! moment. So a record first goes into web storage, and leaves once the clerk has it.

use std::pin::Pin;

use hunch_protocol::Failure;
use hunch_session::{Post, Shelf, Shelves};
use hunch_text::msg;
use wasm_bindgen_futures::spawn_local;

use super::delivery::{self, PREFIX, WITHDRAWN};
use crate::browser::storage::Storage;
use crate::nav::{self, Topic};

type Delivery = Pin<Box<dyn Future<Output = Result<(), Failure>>>>;

part!(COURIER as sheets: fn() -> Delivery = || Box::pin(delivery::deliver_all()));

pub fn post(post: Post) {
    let (name, text) = match post {
        Post::Round(record) => (record.stamp.id.clone(), record.encode()),
        Post::Item(item) => (format!("{}/{}", item.kind, item.id), item.text),
        Post::Withdrawal(id) => (id, WITHDRAWN.to_owned()),
    };
    let key = format!("{PREFIX}{name}");
    if !Storage.set(Shelf::Browser, &key, &text) {
        Storage.set(Shelf::Page, &key, &text);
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
    let delivered = match delivery::waiting().is_empty() {
        true => Ok(()),
        false => async { COURIER.entry().await.or(Err(Failure::Unreachable))?().await }.await,
    };
    let notice = delivered.as_ref().err().map(|failure| match failure {
        Failure::Storage => msg!("results-unsaved"),
        _ => msg!("result-waiting"),
    });
    nav::notify(Topic::SavingResults, notice);
    delivered.is_ok()
}
