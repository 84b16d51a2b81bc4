//! The clerk keeps the history and makes QR codes. Records travel as their stored text.

use hunch_formats::export::FileError;
use hunch_formats::{Day, Grade, Item, Summary};
use hunch_session::statistics::{Dailies, Game};
use serde::{Deserialize, Serialize};

/// Work for the clerk. Each ends with the reply that it names, or with [`Reply::Failed`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Request {
    /// Adds this record, unless its id or its daily is known: [`Reply::Done`].
    Keep(String),
    /// Grades a record, unless that would trade an exact grade for an estimate: [`Reply::Done`].
    Regrade { id: String, grade: Grade },
    /// Removes a record: [`Reply::Done`].
    Forget { id: String },
    /// [`Reply::Statistics`], with the newest `listed` rounds.
    Statistics { today: Day, listed: u32 },
    /// [`Reply::Dailies`].
    Dailies { today: Day },
    /// The whole history: a [`Reply::File`], or several if it is very long, then [`Reply::Done`].
    Export,
    /// Merges this file into the history: [`Reply::Progress`], then [`Reply::Imported`].
    Import(#[serde(with = "serde_bytes")] Vec<u8>),
    /// Removes every record and every item: [`Reply::Done`].
    Erase,
    /// This link as a [`Reply::QrCode`].
    QrCode(String),
    /// The items of a kind whose ids start with `prefix`: [`Reply::Items`].
    Items { kind: String, prefix: String },
    /// Adds those whose ids are new: [`Reply::Added`].
    AddItems(Vec<Item>),
    /// Stores this one, whatever had its id: [`Reply::Done`].
    ReplaceItem(Item),
    /// Removes the items of a kind whose ids start with `prefix`: [`Reply::Done`].
    EraseItems { kind: String, prefix: String },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reply {
    /// The change is stored.
    Done,
    /// Long work has got this far, in percent.
    Progress(u8),
    Statistics(Report),
    Dailies(Dailies),
    /// File `part` of `parts`, counted from 1. Each can be imported by itself.
    File {
        part: u32,
        parts: u32,
        text: String,
    },
    /// The rounds that were new, those that were here already, and the new items.
    Imported {
        added: u32,
        known: u32,
        items: u32,
    },
    QrCode(QrCode),
    /// In the order of their ids.
    Items(Vec<Item>),
    /// For each item that was sent, whether it was new.
    Added(Vec<bool>),
    /// Nothing was changed.
    Failed(Failure),
}

/// Why the clerk did not do its work.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Failure {
    /// The browser denies storage, or it is full.
    Storage,
    /// The record or item to store is not well-formed.
    Malformed,
    /// The file cannot be imported.
    File(FileError),
    /// The link has more than [`QrCode::MAX_BYTES`].
    LinkTooLong,
}

/// What Statistics shows.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Report {
    pub games: Vec<Game>,
    /// The newest rounds, newest first.
    pub rounds: Vec<Listed>,
    /// How many rounds there are, listed or not.
    pub total: u32,
    /// Stored rounds that are damaged or from a later version.
    pub unreadable: u32,
    /// Some of the records that still lack a grade, newest first.
    pub ungraded: Vec<String>,
}

/// A past round.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Listed {
    pub summary: Summary,
    /// Its record, for a review.
    pub record: String,
}

/// A square of modules, without the clear margin that a scanner needs around it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct QrCode {
    pub side: u32,
    /// Row by row.
    pub dark: Vec<bool>,
}

impl QrCode {
    /// The longest link that a code holds.
    pub const MAX_BYTES: usize = 2953;
}
