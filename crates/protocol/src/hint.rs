//! The first press of Hint: a step of reasoning.

use hunch_formats::Note;
use hunch_rules::{Code, Range};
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

    /// What it shows to be true.
    pub fn gives(&self) -> Vec<Fact> {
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

    /// How many pages lie behind it.
    pub fn pages(&self) -> usize {
        let long = self.step().filter(|_| self.whole().is_none());
        long.map_or(0, |step| step.steps.len())
    }
}

/// As much of `fact` as a note can say. Notes do not count copies.
pub fn note(fact: Fact) -> Option<Note> {
    match fact {
        Fact::Least { digit, .. } => Some(Note::In(digit)),
        Fact::Most { .. } => None,
        _ => Some(fact),
    }
}
