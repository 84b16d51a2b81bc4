//! What a browser remembers of the links that it opened, and of the replies that it made.

use hunch_formats::together::{Exchange, RunId};

use super::friends;
use crate::{Session, Shelf, Shelves, Slot, World};

/// Before the name of a save. It holds the query that opened it.
pub(crate) const OPENED: &str = "hunch.opened.";
/// Before a reply's id. It holds one of the three below.
pub(crate) const SENT: &str = "hunch.sitting.sent.";
const DRAFT: &str = "draft";
const GONE: &str = "1";
/// Before the secret that it hides back.
const HIDDEN: &str = "hidden=";

/// Notes that `query` opens the round of `slot`, so that Home can lead back to it.
pub fn keep_opened(
    query: &str,
    slot: &Slot<Session>,
    shelves: &mut dyn Shelves,
    world: &mut dyn World,
) {
    if slot.load(shelves).is_none() {
        slot.put(slot.open(shelves, world).game, shelves, world);
    }
    let fields = Vec::from_iter(query.split('&').filter(|field| !field.starts_with("lang=")));
    let key = format!("{OPENED}{}", slot.link().key);
    shelves.set(Shelf::Browser, &key, &fields.join("&"));
}

/// Whether the sender of `received` still waits for the reply to the round of `session`.
pub(crate) fn is_awaited(received: &Exchange, session: &Session, shelves: &dyn Shelves) -> bool {
    match friends::answer(session, Some(received)) {
        Some((id, _)) => sent(id, shelves).is_none_or(|state| state == DRAFT),
        None => session.is_in_run(),
    }
}

/// Notes that this browser has made the reply `id`, and the secret that it hides, if any.
pub fn keep_draft(id: RunId, hidden: Option<&str>, shelves: &mut dyn Shelves) {
    match hidden {
        Some(secret) => set(id, &format!("{HIDDEN}{secret}"), shelves),
        None if sent(id, shelves).as_deref() == Some(GONE) => {}
        None => set(id, DRAFT, shelves),
    }
}

/// Notes that the link of the reply `id` has been taken, to be sent.
pub fn mark_gone(id: RunId, shelves: &mut dyn Shelves) {
    if hidden(id, shelves).is_none() {
        set(id, GONE, shelves);
    }
}

/// The secret that the reply `id` hid back when it was last on show.
pub fn hidden(id: RunId, shelves: &dyn Shelves) -> Option<String> {
    Some(sent(id, shelves)?.strip_prefix(HIDDEN)?.to_owned())
}

/// Whether this browser made the reply `id`, which is then not to be taken for a friend's.
pub fn is_own(id: RunId, shelves: &dyn Shelves) -> bool {
    sent(id, shelves).is_some()
}

fn sent(id: RunId, shelves: &dyn Shelves) -> Option<String> {
    shelves.get(Shelf::Browser, &format!("{SENT}{id}"))
}

fn set(id: RunId, state: &str, shelves: &mut dyn Shelves) {
    shelves.set(Shelf::Browser, &format!("{SENT}{id}"), state);
}
