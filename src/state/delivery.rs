//! Carries the outbox to the clerk.

use futures_util::lock::Mutex;
use hunch_formats::Item;
use hunch_protocol::Failure;
use hunch_protocol::clerk::{AddItems, Forget, Keep};
use hunch_session::{Shelf, Shelves};

use super::job::ask;
use crate::browser::storage::Storage;

pub const PREFIX: &str = "hunch.outbox.";
/// Stands in the outbox in place of a record that the history is to forget.
pub const WITHDRAWN: &str = "withdrawn";

pub fn waiting() -> Vec<(Shelf, String)> {
    let mut waiting = Vec::new();
    for shelf in [Shelf::Browser, Shelf::Page] {
        let keys = Storage
            .keys(shelf)
            .into_iter()
            .filter(|key| key.starts_with(PREFIX));
        waiting.extend(keys.map(|key| (shelf, key)));
    }
    waiting
}

pub async fn deliver_all() -> Result<(), Failure> {
    // Side by side, deliveries would each send all that waits, and the backlog would feed itself.
    static TURN: Mutex<()> = Mutex::new(());
    let _turn = TURN.lock().await;
    for (shelf, key) in waiting() {
        let Some(text) = Storage.get(shelf, &key) else {
            continue;
        };
        // A round's id has no slash, and an item's kind ends with one.
        let name = &key[PREFIX.len()..];
        let delivered = match (name.split_once('/'), text.as_str()) {
            (Some((kind, id)), _) => ask(AddItems(vec![Item::new(kind, id, &text)])).await,
            (None, WITHDRAWN) => ask(Forget(name.to_owned())).await,
            (None, _) => ask(Keep(text.clone())).await,
        };
        match delivered {
            Ok(()) if Storage.get(shelf, &key).as_ref() == Some(&text) => {
                Storage.remove(shelf, &key)
            }
            // It was withdrawn meanwhile, or the clerk cannot read it, and it stays.
            Ok(()) | Err(Failure::Malformed) => {}
            failed => return failed,
        }
    }
    Ok(())
}
