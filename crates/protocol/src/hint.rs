//! The first press of Hint: a step of reasoning.

use hunch_formats::Note;
use hunch_rules::{Code, Range};
use serde::{Deserialize, Serialize};

use crate::coach::{Fact, Purpose, Question, Step, WrongNote};

requests! { Coach:
    /// For a player who holds these facts.
    NextHint(Question, Vec<Fact>) -> Hint;
}

/// What the first press of Hint shows.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Hint {
    /// These numbers are left.
    Halve(Range),
    Wrong(WrongNote),
    Step(Step),
    /// The facts held place every digit.
    Spelled(Code),
    /// Nothing more follows, and this is what a good next guess would find out.
    Ask(Purpose),
}

impl Hint {
    /// The step that it shows, if any.
    pub fn step(&self) -> Option<&Step> {
        match self {
            Self::Step(step) => Some(step),
            Self::Wrong(wrong) => wrong.step.as_ref(),
            _ => None,
        }
    }

    /// What can be marked after it.
    pub fn gives(&self) -> Vec<Fact> {
        let mut gives = self
            .step()
            .map(|step| step.gives.clone())
            .unwrap_or_default();
        if let Self::Wrong(wrong) = self {
            gives.extend(wrong.note.opposite());
        }
        gives
    }
}

/// The fact that `note` claims.
pub fn fact(note: Note) -> Fact {
    match note {
        Note::In(digit) => Fact::In(digit),
        Note::Out(digit) => Fact::Out(digit),
        Note::At { digit, place } => Fact::At { digit, place },
        Note::NotAt { digit, place } => Fact::NotAt { digit, place },
    }
}

/// The note that says `fact`, unless it is about a number.
pub fn note(fact: Fact) -> Option<Note> {
    match fact {
        Fact::In(digit) => Some(Note::In(digit)),
        Fact::Out(digit) => Some(Note::Out(digit)),
        Fact::At { digit, place } => Some(Note::At { digit, place }),
        Fact::NotAt { digit, place } => Some(Note::NotAt { digit, place }),
        Fact::Between(_) => None,
    }
}
