//! The first press of Hint: a step of reasoning.

use hunch_formats::Note;
use hunch_rules::{Code, Range};
use hunch_session::walk::Card;
pub use hunch_solver::Focus;
use serde::{Deserialize, Serialize};

use crate::coach::{Fact, Purpose, Question, Step, WrongNote};

/// A supposition of up to this many inner steps fits on one card.
const SHOWN_WHOLE: usize = 3;

requests! { Coach:
    NextHint(Question, Basis) -> Hint;
}

/// What a hint builds on.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Basis {
    pub notes: Vec<Fact>,
    /// By earlier hints.
    pub shown: Vec<Fact>,
    pub focus: Focus,
}

/// What the first press of Hint shows.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Hint {
    /// These numbers are left.
    Halve(Range),
    Wrong(WrongNote),
    Step(Step),
    /// Only these codes fit, and they share this.
    Few(Vec<Code>, Vec<Fact>),
    /// The facts held place every digit.
    Spelled(Code),
    /// It is time to guess.
    Ask {
        /// Whether every certain fact has been shown or noted.
        knows_all: bool,
        /// What the best guess would find out, unless a longer search may yet choose another.
        purpose: Option<Purpose>,
    },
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

    /// The supposition that it shows, if that is short enough to be shown whole.
    pub fn whole(&self) -> Option<&Step> {
        (self.step()).filter(|step| (1..=SHOWN_WHOLE).contains(&step.steps.len()))
    }
}

impl Card for Hint {
    type Fact = Fact;

    fn gives(&self) -> Vec<Fact> {
        let mut gives = self
            .step()
            .map(|step| step.gives.clone())
            .unwrap_or_default();
        match self {
            Self::Wrong(wrong) => gives.push(wrong.note.opposite()),
            Self::Few(_, shared) => gives.extend(shared),
            _ => {}
        }
        gives
    }

    fn refutes(&self, note: Note) -> bool {
        self.gives().contains(&finding(note).opposite())
    }

    fn pages(&self) -> usize {
        let long = self.step().filter(|_| self.whole().is_none());
        long.map_or(0, |step| step.steps.len())
    }
}

/// What `note` claims.
pub fn finding(note: Note) -> Fact {
    match note {
        Note::In(digit) => Fact::In(digit),
        Note::Out(digit) => Fact::Out(digit),
        Note::At { digit, place } => Fact::At { digit, place },
        Note::NotAt { digit, place } => Fact::NotAt { digit, place },
    }
}

/// As much of `finding` as a note can say. Notes do not count copies.
pub fn note(finding: Fact) -> Option<Note> {
    match finding {
        Fact::In(digit) | Fact::Least { digit, .. } => Some(Note::In(digit)),
        Fact::Out(digit) => Some(Note::Out(digit)),
        Fact::At { digit, place } => Some(Note::At { digit, place }),
        Fact::NotAt { digit, place } => Some(Note::NotAt { digit, place }),
        _ => None,
    }
}
