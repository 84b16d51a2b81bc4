//! Hints and verdicts. They rest on the answers alone, and assume that any one may be the fib.

use alloc::vec::Vec;
use core::cmp::Ordering;

use super::search::split;
use super::{Fit, Position, Round, Search};
use crate::{Answer, Value};

/// The idea behind a best guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Plan {
    /// One number is left.
    Only,
    /// The fib has been told, so halve what is left.
    Halve,
    /// Guess the middle of the numbers that fit every answer.
    Middle,
    /// Guess one of those below their middle, since more of the others lie that way.
    Lower,
    /// The same, above their middle.
    Higher,
    /// Those are so few that the guess goes among the others.
    Doubt,
}

/// A guess that needs the fewest guesses at worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Advice {
    /// Of all such guesses, the nearest to the middle of the numbers that fit every answer.
    pub guess: i32,
    /// The guesses that it takes at worst, this one included.
    pub needs: u8,
    /// Why.
    pub plan: Plan,
}

/// How good a guess was.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// No guess needs fewer at worst.
    Best,
    /// It keeps the win certain.
    Good,
    /// Any other.
    Weak,
}

/// One guess, compared with the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Judged {
    /// The guesses that were left, this one included.
    pub left: u8,
    /// The guesses that it takes at worst, this one included.
    pub needs: u8,
    /// What the coach would have played.
    pub best: Advice,
    /// Whether the win was certain, or won, after the answer that it got.
    pub is_safe_after: bool,
}

impl Judged {
    /// Its word.
    pub fn verdict(&self) -> Verdict {
        match self.needs {
            needs if needs == self.best.needs => Verdict::Best,
            needs if needs <= self.left => Verdict::Good,
            _ => Verdict::Weak,
        }
    }

    /// Whether the win was certain before this guess.
    pub fn was_safe(&self) -> bool {
        self.best.needs <= self.left
    }

    /// Whether the win was certain before this guess, and not after its answer.
    pub fn lost_certainty(&self) -> bool {
        self.was_safe() && !self.is_safe_after
    }
}

impl Search {
    /// The best guess, unless no number is left.
    pub fn advise(&mut self, position: &Position) -> Option<Advice> {
        let (counts, middle) = (position.counts(), position.middle());
        let needs = self.needs(counts);
        // "Too low" gets easier as the guess rises, and "too high" as it falls.
        let mut is_in_time =
            |index: usize, answer: usize| self.needs(split(counts, index)[answer]) < needs;
        let risen = (middle..counts.all()).find(|&index| is_in_time(index, 0))?;
        let index = (0..=risen).rfind(|&index| is_in_time(index, 1))?;
        let guess = position.nth(index)?;
        // An even count has two middles.
        let upper_middle = counts.below + counts.fitting / 2;
        let plan = match (position.fit(guess), index.cmp(&middle)) {
            _ if counts.all() == 1 => Plan::Only,
            _ if counts.fitting == 0 => Plan::Halve,
            (Fit::AllButOne, _) => Plan::Doubt,
            (_, Ordering::Less) => Plan::Lower,
            _ if index > upper_middle => Plan::Higher,
            _ => Plan::Middle,
        };
        Some(Advice { guess, needs, plan })
    }

    /// Each guess of `round`.
    pub fn judge(&mut self, round: &Round) -> Vec<Judged> {
        let (mut position, mut judged) = (Position::after(round.range(), &[]), Vec::new());
        for (&turn, left) in round.turns().iter().zip((1..=round.budget()).rev()) {
            let (Value::Number(guess), Some(best)) = (turn.guess, self.advise(&position)) else {
                break;
            };
            let needs = self.needs_with(&position, guess);
            position = position.then(turn);
            judged.push(Judged {
                left,
                needs,
                best,
                is_safe_after: turn.answer == Answer::Hit || self.needs(position.counts()) < left,
            });
        }
        judged
    }
}
