use std::fmt;

use hunch_formats::Record;
use hunch_rules::entry::EntryError;
use hunch_rules::{Answer, Doubt, Round, SecretError, Turn, Value};

use crate::Marking;

/// All that a player, or the computer, can do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// Typed text, read as whatever the phase asks for: a secret, a budget or a guess.
    Enter(String),
    Guess(Value),
    /// The hiding player answers the waiting guess.
    Answer(Answer),
    /// The hiding player changes the answer at this index. Later guesses rested on it, and go.
    Correct(usize, Answer),
    /// The hiding player's last answer is asked for again, even if it ended the round.
    TakeBack,
    GiveUp,
    Mark(Marking),
    /// A hint was shown.
    Hinted,
    /// This daily turns out to have been played before.
    SecondTry,
    /// This daily, in which nothing has been guessed, turns out to have ended like this.
    Recall(Record),
    /// A pupil's reply has been made for this run.
    HandedIn,
    /// Names the duellist in this seat.
    Name(usize, String),
    /// Forgets the duellists and their score.
    NewPair,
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
