//! What the page and its two workers say to each other.
//!
//! A worker takes one [`Request`] at a time, sends any number of [`Reply`]s, and ends with
//! [`Reply::Idle`]. Rounds travel as their saves. Page and workers always come from one release,
//! so none of this is versioned.

pub mod clerk;

use serde::{Deserialize, Serialize};

/// A piece of work. The first four are the coach's, the rest the clerk's.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub enum Request {
    /// A hint for this round.
    Hint(String),
    /// The same, searched for as long as it takes.
    DeepHint(String),
    /// The computer's next guess in this round.
    Guess(String),
    /// A review of this record; or, if not `full`, just its grade.
    Review { record: String, full: bool },
    /// Adds this record to the history, unless it is there.
    Keep(String),
    /// Replaces this record, if it is there.
    Regrade(String),
    /// The statistics on the date `today`, with the newest `rounds` listed.
    Statistics { today: String, rounds: u32 },
    /// The history as a file.
    Export,
    /// Merges this file into the history.
    Import(Vec<u8>),
    /// Empties the history.
    Erase,
    /// This link as a QR code.
    QrCode(String),
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub enum Reply {
    /// The worker has finished a request.
    Idle,
    /// Long work has got this far, in percent.
    Progress(u8),
    /// Something to draw, in place of what came before. A hint has one node a step.
    Report { nodes: Vec<Node>, exact: bool },
    /// A guess, a file, or word of what was done.
    Text(String),
    /// The reviewed record with its grade.
    Graded(String),
    /// Records that lack a grade.
    Ungraded(Vec<String>),
    /// Why the work was not done.
    Failed(String),
    /// The page's own word, in the same form, that the worker did not load or has crashed.
    Unreachable(String),
}

/// Markup as data. Text is never parsed, so it stays text.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Node {
    Text(String),
    Element {
        tag: String,
        /// Each name is a position in [`ATTRIBUTES`].
        attributes: Vec<(u8, String)>,
        children: Vec<Node>,
    },
}

/// The only attributes that a report can set.
pub const ATTRIBUTES: &[&str] = &[
    "class",
    "name",
    "scope",
    "role",
    "aria-label",
    "aria-hidden",
    "data-action",
    "viewBox",
    "d",
    "x",
    "y",
    "width",
    "height",
    "tabindex",
];

/// What a report's button asks for: its `data-action` is one of these, then a value.
pub mod action {
    /// Followed by a record.
    pub const REVIEW: &str = "review:";
    /// Followed by the index of a turn.
    pub const RETRY: &str = "retry:";
    /// List more rounds.
    pub const MORE: &str = "more:";
}

pub fn encode(message: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(message).unwrap_or_default()
}

pub fn decode<'a, Message: Deserialize<'a>>(bytes: &'a [u8]) -> Option<Message> {
    postcard::from_bytes(bytes).ok()
}
