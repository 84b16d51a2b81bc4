//! What the coach finds in the clues of Analyse, all in the link's own digits.

use hunch_rules::Code;
use hunch_session::analysis::Given;
use serde::{Deserialize, Serialize};

use crate::coach::{BestGuess, Step};

requests! { Coach:
    /// Each reply adds to the one before.
    Analyse(Given) -> Analysis;
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Analysis {
    /// Clues that no code fits together, with none to spare. A draft does not name them yet.
    Conflict(Vec<usize>),
    Fitting(Fitting),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fitting {
    pub count: u32,
    /// The first of them.
    pub codes: Vec<Code>,
    pub steps: Option<Vec<Step>>,
    pub best: Option<BestGuess>,
}
