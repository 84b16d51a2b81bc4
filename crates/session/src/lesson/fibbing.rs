//! The way to play One Fib that its lesson teaches. It is simpler than the coach's, and seldom loses.

use hunch_rules::fib::{Counts, Position, Round};
use hunch_rules::{Range, Turn, Value};

/// Dim numbers are a crowd when one side has this many for each bright one.
const CROWD: usize = 3;

/// Where the next guess goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    /// The middle of the numbers that fit every answer.
    Bright,
    /// The dim number beside those, on the side that has a crowd.
    Crowd,
    /// The middle of what is left, once the lock is caught.
    Dim,
}

/// Whether the guess at `index` of `round` is one that the lesson asks for.
pub fn is_taught(round: &Round, index: usize) -> bool {
    let (before, turn) = (&round.turns()[..index], round.turns()[index]);
    aim(round.range(), before).1.contains(&turn.guess)
}

/// The aim after `turns`, and the guesses that meet it.
pub(super) fn aim(range: Range, turns: &[Turn]) -> (Aim, Vec<Value>) {
    let position = Position::after(range, turns);
    let Counts {
        below,
        fitting,
        above,
    } = position.counts();
    let middles =
        |first: usize, count: usize| vec![first + count.saturating_sub(1) / 2, first + count / 2];
    let (aim, mut indices) = match fitting {
        0 => (Aim::Dim, middles(0, below)),
        2.. if below.max(above) >= CROWD * fitting => {
            let edges = [(below, below.saturating_sub(1)), (above, below + fitting)];
            let crowded = edges.iter().filter(|edge| edge.0 >= CROWD * fitting);
            (Aim::Crowd, crowded.map(|edge| edge.1).collect())
        }
        _ => (Aim::Bright, middles(below, fitting)),
    };
    indices.dedup();
    let numbers = indices.into_iter().filter_map(|index| position.nth(index));
    (aim, numbers.map(Value::Number).collect())
}
