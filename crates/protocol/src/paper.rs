//! The puzzles of a worksheet, and its key.

use hunch_formats::clues::Clue;
use hunch_rules::Code;
use serde::{Deserialize, Serialize};

use crate::coach::{Rule, Step};

requests! { Coach:
    /// A sheet's puzzles of this level, from this seed.
    DealSheet(u8, u32) -> Vec<Vec<Clue>>;
    /// The solution of each of these puzzles.
    SolveSheet(Vec<Vec<Clue>>) -> Vec<Solution>;
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Solution {
    pub answer: Code,
    /// Only those that the answer rests on. A [plain](is_plain) one gives only what is used.
    pub steps: Vec<Step>,
}

/// Whether `step` counts in one clue or in none, so that it needs few words.
pub fn is_plain(step: &Step) -> bool {
    matches!(step.rule, Rule::Full | Rule::Needed | Rule::Place) && step.rows.len() <= 1
}
