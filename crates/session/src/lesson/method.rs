//! The ways of guessing that lessons teach.

use hunch_rules::{Answer, Board, Turn, Value};

use super::answers::{fewest, secrets};
use super::{Aim, Task, fibbing};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    /// Guess anything that could be the secret.
    Fit,
    /// Guess a number that leaves fewest at worst.
    Halve,
    /// Open with these guesses, until they hold every right digit. Then guess what fits.
    Open(&'static str),
    /// Halve the numbers that fit every answer, but test a crowd of those that fit all but one.
    Doubt,
}

impl Method {
    /// Every guess that follows it after `turns`, on the board of `task`.
    pub fn guesses(self, task: &Task, turns: &[Turn]) -> Vec<Value> {
        if let (Self::Doubt, Board::Numbers(range)) = (self, task.board()) {
            return fibbing::aim(range, turns).1;
        }
        match (self, self.opening(task, turns)) {
            (_, Some(guess)) => vec![guess],
            (Self::Halve, _) => fewest(task, turns, secrets(task, turns, &[])),
            _ => secrets(task, turns, &[]),
        }
    }

    /// Where its next guess goes, if the lock may fib.
    pub fn aim(self, task: &Task, turns: &[Turn]) -> Option<Aim> {
        match (self, task.board()) {
            (Self::Doubt, Board::Numbers(range)) => Some(fibbing::aim(range, turns).0),
            _ => None,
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
