use std::fmt;

use hunch_formats::Record;
use hunch_rules::entry::EntryError;
use hunch_rules::{Doubt, Round, SecretError, Turn, Value};

use crate::Marking;

/// What a player who guesses can do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// A guess, as it was typed.
    Enter(String),
    GiveUp,
    Mark(Marking),
    /// A hint was shown.
    Hinted,
    /// This daily turns out to have been played before, and to have ended like this.
    Recall(Option<Record>),
    Stop,
    Next,
    /// Goes back to the link's first secret.
    Replay,
}

/// Why an action changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Entry(EntryError),
    Secret(SecretError),
    /// A whole number, but no budget.
    Budget,
    Strict(Objection),
    /// No secret gives that answer to that guess.
    ImpossibleAnswer,
    /// The action has no place in this phase.
    OutOfTurn,
}

/// Why a well-formed guess cannot win.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Objection {
    NoSecret(Value, SecretError),
    /// It was this turn, at this index.
    Tried(usize, Turn),
    /// This turn, at this index, rules it out.
    RuledOut(Value, usize, Turn),
}

impl Objection {
    pub fn to(guess: Value, round: &Round) -> Option<Self> {
        Some(match round.doubt(guess)? {
            Doubt::NoSecret(error) => Self::NoSecret(guess, error),
            Doubt::Tried(index) => Self::Tried(index, round.turns()[index]),
            Doubt::RuledOut(index) => Self::RuledOut(guess, index, round.turns()[index]),
        })
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "refused: {self:?}")
    }
}

impl std::error::Error for Refusal {}
