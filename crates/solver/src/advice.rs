use std::fmt;

use hunch_rules::{Answer, Range, Value};

/// What to guess in a position.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Advice {
    /// How many secrets fit every answer.
    pub left: u32,
    /// A best guess. Among equals it is one that can win now.
    pub guess: Value,
    /// The further guesses of best play with no budget, summed over the secrets left.
    pub total: u64,
    /// Whether `guess`, `total` and `win_chance` are proven. Otherwise they are estimates.
    pub exact: bool,
    /// The answers that `guess` can get, in order, each with the secrets that it leaves.
    pub split: Vec<(Answer, u32)>,
    /// For numbers, all the best guesses.
    pub equally_good: Option<Range>,
    /// The best chance of a win when the budget is too small to be sure of one.
    pub win_chance: Option<f64>,
}

/// No secret fits every answer, or the secret given does not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Contradiction;

impl fmt::Display for Contradiction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the answers contradict each other")
    }
}

impl std::error::Error for Contradiction {}
