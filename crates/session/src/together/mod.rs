//! Playing together: a match on one device, rounds between friends by links, and a class.

pub mod class;
pub mod device;
mod friend;
pub mod friends;
mod gradebook;
pub mod letters;
mod matches;
mod method;
mod spreadsheet;
mod table;

use hunch_formats::together::{Attempt, Name};
use hunch_formats::{Origin, Played};

pub use friend::{Friend, Race};
pub use gradebook::{Edit, Gradebook, Intake};
pub use matches::{Match, MatchAction, MatchPhase, scores_by_opponent};
pub use method::{Bin, Share};
pub use spreadsheet::Column;
pub use table::{ClassTable, Pupil, SortBy};

use crate::{Shelf, Shelves};

pub(crate) const NAME_KEY: &str = "hunch.name";

/// The name on the last invitation or reply to a friend.
pub fn remembered_name(shelves: &dyn Shelves) -> Name {
    let text = shelves.get(Shelf::Browser, NAME_KEY);
    Name::read(&text.unwrap_or_default()).unwrap_or_default()
}

pub fn remember_name(name: &Name, shelves: &mut dyn Shelves) {
    shelves.set(Shelf::Browser, NAME_KEY, name.as_str());
}

/// `played` with its marks, once it is over.
fn attempt(played: &Played) -> Option<Attempt> {
    let mut attempt = Attempt::of(&played.round)?;
    attempt.hinted = played.hinted;
    attempt.replayed = played.origin == Origin::Retry;
    Some(attempt)
}
