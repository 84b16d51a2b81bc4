//! What a browser remembers of the links that it opened, and of the replies that it made.

use hunch_formats::together::RunId;

use super::Friend;
use crate::{Route, Series, Session, Shelf, Shelves};

/// Before the name of a save. It holds the address that opened it.
pub(crate) const OPENED: &str = "hunch.opened.";
/// Before a reply's id. It holds a word for whether the reply was sent, and any secret that it hides back.
pub(crate) const SENT: &str = "hunch.sitting.sent.";
const DRAFT: &str = "draft";
const GONE: &str = "1";
const GONE_WITH_SECRET: &str = "hidden";

/// Notes that `route` opens the round of `series`, so that Home can lead back to it.
pub fn keep_opened(route: &Route, series: &Series, shelves: &mut dyn Shelves) {
    shelves.set(
        Shelf::Browser,
        &format!("{OPENED}{}", series.key()),
        &route.to_string(),
    );
}

/// Whether `friend` still waits for the reply to the round of `session`.
pub(crate) fn is_awaited(friend: &Friend, session: &Session, shelves: &dyn Shelves) -> bool {
    match friend.answer(session) {
        Some((id, _)) => state(id, shelves).is_none_or(|state| state.starts_with(DRAFT)),
        None => friend.received.is_some() && session.is_in_run(),
    }
}

/// Notes that this browser has made the reply `id`, with the secret that it hides, if any.
pub fn keep_draft(id: RunId, secret: Option<&str>, shelves: &mut dyn Shelves) {
    if !is_own(id, shelves) || hidden(id, shelves).as_deref() != secret {
        set(id, DRAFT, secret, shelves);
    }
}

/// Notes that the link of the reply `id` has been taken, to be sent.
pub fn mark_gone(id: RunId, shelves: &mut dyn Shelves) {
    let secret = hidden(id, shelves);
    set(
        id,
        if secret.is_some() {
            GONE_WITH_SECRET
        } else {
            GONE
        },
        secret.as_deref(),
        shelves,
    );
}

/// The secret that the reply `id` hid back when it was last on show.
pub fn hidden(id: RunId, shelves: &dyn Shelves) -> Option<String> {
    Some(state(id, shelves)?.split_once('=')?.1.to_owned())
}

/// Whether this browser made the reply `id`, which is then not to be taken for a friend's.
pub fn is_own(id: RunId, shelves: &dyn Shelves) -> bool {
    state(id, shelves).is_some()
}

fn state(id: RunId, shelves: &dyn Shelves) -> Option<String> {
    shelves.get(Shelf::Browser, &format!("{SENT}{id}"))
}

fn set(id: RunId, word: &str, secret: Option<&str>, shelves: &mut dyn Shelves) {
    let state = secret.map_or(word.to_owned(), |secret| format!("{word}={secret}"));
    shelves.set(Shelf::Browser, &format!("{SENT}{id}"), &state);
}
