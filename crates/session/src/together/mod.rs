//! Playing together: a match on one device, rounds between friends by links, and a class.

pub mod class;
mod class_run;
pub mod device;
mod friend;
pub mod friends;
mod gradebook;
pub mod letters;
mod matches;
mod method;
mod sample;
mod spreadsheet;
mod table;

use std::rc::Rc;

use hunch_formats::together::{Attempt, Name};
use hunch_formats::{Mode, Origin, Played};

pub use class_run::{ClassAction, ClassRun};
pub use friend::{Friend, Race};
pub use gradebook::{Gradebook, Intake};
pub use matches::{Match, MatchAction, MatchPhase, scores_by_opponent};
pub use method::{Bin, Share};
pub use spreadsheet::Column;
pub use table::{ClassTable, Edit, Pupil, SortBy};

use crate::duel::Duel;
use crate::{Series, Session, Shelf, Shelves, Slot, World};

pub(crate) const NAME_KEY: &str = "hunch.name";

/// The name on the last invitation or reply to a friend.
pub fn remembered_name(shelves: &dyn Shelves) -> Name {
    let text = shelves.get(Shelf::Browser, NAME_KEY);
    Name::read(&text.unwrap_or_default()).unwrap_or_default()
}

pub fn remember_name(name: &Name, shelves: &mut dyn Shelves) {
    shelves.set(Shelf::Browser, NAME_KEY, name.as_str());
}

/// The saved round against a friend's secret, in whichever game it is played.
pub fn session(series: Series, shelves: &dyn Shelves) -> Option<Rc<Session>> {
    match series.link.setup.mode {
        Mode::Duel => Slot::<Duel>::new(series).load(shelves)?.session().cloned(),
        _ => Slot::<Session>::new(series).load(shelves).map(Rc::new),
    }
}

/// Saves the first round of `series` unplayed, unless it has a save, so that Home lists it.
pub fn keep_place(series: Series, shelves: &mut dyn Shelves, world: &mut dyn World) {
    let slot = Slot::<Session>::new(series);
    if slot
        .store
        .shared(shelves)
        .or_else(|| slot.store.own(shelves))
        .is_none()
    {
        slot.open(shelves, world);
    }
}

/// `played` with its marks, once it is over.
fn attempt(played: &Played) -> Option<Attempt> {
    let mut attempt = Attempt::of(&played.round)?;
    attempt.hinted = played.hinted;
    attempt.replayed = played.origin == Origin::Retry;
    Some(attempt)
}
