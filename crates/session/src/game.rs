//! What every game has in common.

use hunch_formats::clues::Clue;
use hunch_formats::together::Against;
use hunch_formats::{Item, Record, SaveError};
use hunch_rules::{Round, Value};

use crate::{Refusal, Shelves, World};

/// A game as a pure value. A [`Slot`](crate::Slot) saves it, and the page draws it.
pub trait Game: Clone + PartialEq + 'static {
    /// What an address says about it.
    type Link: Clone + PartialEq;
    type Action: Clone;

    /// What its save is kept under, after `hunch.sitting.`.
    fn key(link: &Self::Link) -> String;

    fn start(link: &Self::Link, world: &mut dyn World) -> Self;
    fn apply(&self, action: Self::Action, world: &mut dyn World) -> Result<Self, Refusal>;
    fn encode(&self) -> String;
    fn decode(text: &str, link: &Self::Link) -> Result<Self, SaveError>;
    fn standing(&self) -> Standing;

    /// What goes to the history, now that an action has led here from `before`.
    fn results(&self, before: &Self) -> Vec<Post>;

    /// Whether it is this tab's alone as it now stands. All tabs share any other game.
    fn stays_in_tab(&self) -> bool {
        false
    }

    /// Whether an action that was meant for `earlier` has a place here, where another tab has got to.
    fn continues(&self, _earlier: &Self) -> bool {
        false
    }

    /// What a new tab, a door or another day opens in its place, if it does not go on from here.
    fn afresh(&self, link: &Self::Link, world: &mut dyn World) -> Option<Self> {
        (self.standing() == Standing::Finished).then(|| Self::start(link, world))
    }

    /// Takes in what it shares with the games of other links, such as the players' names.
    fn take_beside(&mut self, _shelves: &dyn Shelves) {}

    /// Saves what it shares with the games of other links.
    fn keep_beside(&self, _shelves: &mut dyn Shelves) {}
}

/// A game in which the computer guesses or deals.
pub trait Assisted: Game {
    fn wants(&self) -> Option<Want>;

    /// The action that hands it what it wanted.
    fn granted(grant: Grant) -> Option<Self::Action>;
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
    /// A puzzle to follow the one with the clues `after`.
    Puzzle { level: u8, after: Vec<Clue> },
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
