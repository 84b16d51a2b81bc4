//! The clerk keeps the history and makes QR codes. Records travel as their stored text.

use hunch_formats::{Day, Grade, Item, Summary};
use hunch_session::path::Path;
use hunch_session::statistics::{Dailies, Game, Trend};
use serde::{Deserialize, Serialize};

requests! { Clerk:
    /// Adds this record, unless its id or its daily is known.
    Keep(String) -> ();
    /// Grades the record with this id, as [`Grade::after`] says.
    Regrade(String, Grade) -> ();
    /// The record with this id.
    Recall(String) -> Option<String>;
    /// Removes the record with this id.
    Forget(String) -> ();
    /// Statistics on this day, with this many of the newest rounds.
    Count(Day, u32) -> Report;
    /// What Home, Learn and a win show, on this day.
    Survey(Day) -> Overview;
    /// The dailies played, and the streak on this day.
    ListDailies(Day) -> Dailies;
    /// The whole history: one file, or several if it is very long. Each can be imported by itself.
    Export() -> Vec<String>;
    /// Merges the text of this file into the history.
    Import(String) -> Imported;
    /// Removes every record and every item.
    Erase() -> ();
    /// The code for this link, unless it has more than [`QrCode::MAX_BYTES`].
    DrawQrCode(String) -> Option<QrCode>;
    /// The items of this kind, in the order of their ids.
    ListItems(String) -> Vec<Item>;
    /// Adds those that are new, or that supersede what is stored.
    AddItems(Vec<Item>) -> ();
    /// Stores this one, whatever had its id.
    ReplaceItem(Item) -> ();
    /// Removes the items of a kind whose ids start with a prefix.
    EraseItems(String, String) -> ();
}

/// The rounds that were new, those that were here already, and the new items.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Imported {
    pub added: u32,
    pub known: u32,
    pub classes: u32,
    pub replies: u32,
    /// Puzzles, matches and the like.
    pub others: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Overview {
    pub path: Path,
    pub dailies: Dailies,
    /// Whether the history has no round and no item.
    pub is_empty: bool,
    /// Some of the wins that still lack a grade: those at codes first, since steps wait for their stars.
    pub ungraded: Vec<String>,
}

/// What Statistics shows.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Report {
    pub trend: Trend,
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
