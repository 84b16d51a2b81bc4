//! The ways of guessing that lessons teach.

use hunch_rules::{Answer, Turn, Value};

use super::Task;
use super::answers::{fewest, secrets};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    /// Guess anything that could be the secret.
    Fit,
    /// Guess a number that leaves fewest at worst.
    Halve,
    /// Open with these guesses, until they hold every right digit. Then guess what fits.
    Open(&'static str),
}

impl Method {
    /// Every guess that follows it after `turns`, on the board of `task`.
    pub fn guesses(self, task: &Task, turns: &[Turn]) -> Vec<Value> {
        match (self, self.opening(task, turns)) {
            (_, Some(guess)) => vec![guess],
            (Self::Halve, _) => fewest(task, turns, secrets(task, turns, &[])),
            _ => secrets(task, turns, &[]),
        }
    }

    /// The guess of its opening that is due.
    pub fn opening(self, task: &Task, turns: &[Turn]) -> Option<Value> {
        let Self::Open(list) = self else {
            return None;
        };
        let next = *task.values(list).get(turns.len())?;
        matches!(next, Value::Code(code) if right_digits(turns) < code.length()).then_some(next)
    }
}

/// The bulls and cows of all of `turns`.
pub fn right_digits(turns: &[Turn]) -> u8 {
    let right = |turn: &Turn| match turn.answer {
        Answer::Score { bulls, cows } => bulls + cows,
        _ => 0,
    };
    turns.iter().map(right).sum()
}
