//! What rounds, matches and puzzles have in common.

use hunch_formats::clues::Clue;
use hunch_formats::together::Against;
use hunch_formats::{Item, Record, SaveError};
use hunch_rules::{Board, Round, Value};

use crate::{Refusal, Shelf, Shelves, World};

/// A game as a pure value. A [`Slot`](crate::Slot) saves it, and the page draws it.
pub trait Game: Clone + PartialEq + 'static {
    /// What an address says about it.
    type Link: Clone + PartialEq;
    type Action: Clone;

    /// What its save is kept under, after `hunch.sitting.`.
    fn key(link: &Self::Link) -> String;
    /// What it is played on, if its link says.
    fn board(link: &Self::Link) -> Option<Board>;
    fn start(link: &Self::Link, world: &mut dyn World) -> Self;
    fn apply(&self, action: Self::Action, world: &mut dyn World) -> Result<Self, Refusal>;
    fn encode(&self) -> String;
    fn decode(text: &str, link: &Self::Link) -> Result<Self, SaveError>;
    fn standing(&self) -> Standing;

    /// What goes to the history, now that an action has led here from `before`.
    fn results(&self, before: &Self) -> Vec<Post>;

    /// What it needs from the computer.
    fn wants(&self) -> Option<Want>;

    /// The action that hands it what it wanted.
    fn granted(grant: Grant) -> Option<Self::Action>;

    /// The longest-lasting shelf that it is saved on as it now stands, if any.
    fn reach(&self, _link: &Self::Link) -> Option<Shelf> {
        Some(Shelf::Browser)
    }

    /// Whether a new tab goes on from here, rather than start afresh.
    fn is_taken_up(&self) -> bool {
        true
    }

    /// Whether another tab's save stands over this one. If not, each tab plays its own.
    fn is_behind(&self, _other: &Self) -> bool {
        false
    }

    /// Takes in what was saved elsewhere, and tells whether an action meant for the game as it was
    /// still has a place. `other` is what another tab has saved under the same key.
    fn catch_up(&mut self, other: Option<Self>, _shelves: &dyn Shelves) -> bool {
        let later = other.filter(|other| self.is_behind(other));
        later.map(|later| *self = later).is_none()
    }

    /// Brings it up to date as its link is opened.
    fn reopen(&mut self, _link: &Self::Link, _world: &mut dyn World) {}

    /// Saves what outlasts its own save.
    fn keep_beside(&self, _shelves: &mut dyn Shelves) {}
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Untouched,
    /// Home lists it, and Erase leaves it.
    UnderWay,
    Finished,
}

/// A change to the history.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Post {
    Round(Record),
    Item(Item),
    /// The round with this id turned out not to be over.
    Withdrawal(String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Want {
    /// The computer's guess in this round: as a match's opponent, or else its best.
    Guess(Round, Option<Against>),
    /// A puzzle. `number` tells it from the one before.
    Puzzle { level: u8, number: u32 },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Grant {
    Guess(Value),
    Puzzle(Vec<Clue>),
}

impl Want {
    /// What will do when the coach cannot be had: any secret that fits. No puzzle is made without it.
    pub fn stand_in(&self) -> Option<Grant> {
        match self {
            Self::Guess(round, _) => round.position().middle().map(Grant::Guess),
            Self::Puzzle { .. } => None,
        }
    }
}
