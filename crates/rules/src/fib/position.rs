use alloc::vec::Vec;

use crate::{Answer, Board, Range, Turn, Value};

/// How a number stands with the answers so far.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fit {
    /// It fits every answer.
    Every,
    /// It is the secret only if one answer was the fib.
    AllButOne,
    /// It was guessed in vain, or two answers go against it.
    Out,
}

/// All that the search needs of a position. The numbers that fit every answer always stand together.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Counts {
    /// The numbers that fit all answers but one, and lie below any that fit every answer.
    pub below: usize,
    /// The numbers that fit every answer.
    pub fitting: usize,
    /// The other numbers that fit all answers but one.
    pub above: usize,
}

impl Counts {
    /// The numbers that could be the secret.
    pub fn all(self) -> usize {
        self.below + self.fitting + self.above
    }
}

/// The numbers that could be the secret, if any one answer may be the fib.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    range: Range,
    /// In ascending order.
    left: Vec<(i32, Fit)>,
}

impl Position {
    /// The position after `turns`.
    pub fn after(range: Range, turns: &[Turn]) -> Self {
        let left = (range.min()..=range.max()).map(|number| (number, Fit::Every));
        let start = Self {
            range,
            left: left.collect(),
        };
        turns
            .iter()
            .fold(start, |position, &turn| position.then(turn))
    }

    /// The position after one more turn.
    pub fn then(&self, turn: Turn) -> Self {
        let judge = |&(number, fit): &(i32, Fit)| {
            let truth = Board::Numbers(self.range).answer(turn.guess, Value::Number(number));
            // A right guess is never denied, and a wrong one is never called right.
            let may_be_fib = fit == Fit::Every && ![truth, turn.answer].contains(&Answer::Hit);
            match truth == turn.answer {
                true => Some((number, fit)),
                false => may_be_fib.then_some((number, Fit::AllButOne)),
            }
        };
        Self {
            range: self.range,
            left: self.left.iter().filter_map(judge).collect(),
        }
    }

    /// How `number` stands.
    pub fn fit(&self, number: i32) -> Fit {
        let found = self.left.iter().find(|left| left.0 == number);
        found.map_or(Fit::Out, |left| left.1)
    }

    /// How many numbers stand where.
    pub fn counts(&self) -> Counts {
        let mut counts = Counts::default();
        for (_, fit) in &self.left {
            match fit {
                Fit::Every => counts.fitting += 1,
                _ if counts.fitting == 0 => counts.below += 1,
                _ => counts.above += 1,
            }
        }
        counts
    }

    /// The number at `index` among those that could be the secret, in ascending order.
    pub fn nth(&self, index: usize) -> Option<i32> {
        self.left.get(index).map(|left| left.0)
    }

    /// Whether no number fits every answer, so that the fib must have been told.
    pub fn is_caught(&self) -> bool {
        self.counts().fitting == 0
    }

    /// The index of the middle number that fits every answer, or else of all that are left.
    pub(super) fn middle(&self) -> usize {
        match self.counts() {
            counts if counts.fitting == 0 => counts.all().saturating_sub(1) / 2,
            counts => counts.below + (counts.fitting - 1) / 2,
        }
    }
}
