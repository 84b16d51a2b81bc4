//! The ways of guessing that lessons teach.

use hunch_rules::{Answer, Board, Turn, Value};

use super::secrets::{fewest, secrets};
use super::{Aim, Method, Task, fibbing};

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
