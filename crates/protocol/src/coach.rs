//! The coach runs the solver. The page uses the solver's types from here, and never its search.

use hunch_formats::Grade;
use hunch_rules::{Round, Settings, Turn};
pub use hunch_solver::{Advice, Fact};
use serde::{Deserialize, Serialize};

/// A round so far, without its secret.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Question {
    pub settings: Settings,
    pub turns: Vec<Turn>,
}

impl From<&Round> for Question {
    fn from(round: &Round) -> Self {
        Self {
            settings: round.settings(),
            turns: round.turns().to_vec(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Request {
    /// [`Reply::Facts`], then better and better [`Reply::Advice`].
    Hint(Question),
    /// The same advice, searched for as long as it takes.
    DeepHint(Question),
    /// The computer's next guess: one [`Reply::Advice`].
    Guess(Question),
    /// [`Reply::Graded`], for this stored record.
    Grade(String),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reply {
    /// Long work has got this far, in percent.
    Progress(u8),
    Facts(Vec<Fact>),
    Advice(Advice),
    Graded(Grade),
    /// No secret fits the round.
    Failed,
}
