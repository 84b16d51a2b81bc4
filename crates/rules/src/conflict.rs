//! Finding answers that contradict each other.

use alloc::vec::Vec;

use crate::{Board, Position, Turn, Value};

/// How many secrets are compared to find one that few answers rule out.
const WITNESSES: usize = 64;

impl Board {
    /// A smallest set of `turns` that no secret fits, as ascending indices. It is empty when some
    /// secret fits them all.
    ///
    /// ```
    /// use hunch_rules::{Answer, Board, Range, Turn, Value};
    ///
    /// let turn = |guess, answer| Turn { guess: Value::Number(guess), answer };
    /// let turns = [turn(50, Answer::Low), turn(75, Answer::High), turn(51, Answer::High)];
    /// assert_eq!(Board::Numbers(Range::CLASSIC).conflict(&turns), [0, 2]);
    /// ```
    pub fn conflict(self, turns: &[Turn]) -> Vec<usize> {
        let mut chosen = Vec::new();
        if Position::after(self, turns).count() == 0 {
            let everything = Position::after(self, &[]);
            let mut room = 1;
            while !self.empties(&everything, turns, room, &mut chosen) {
                room += 1;
            }
        }
        (0..turns.len()).filter(|i| chosen.contains(i)).collect()
    }

    /// The position that `turns` lead to, or else turns that no secret fits, with none to spare, as
    /// ascending indices. They may be more than [`Board::conflict`]'s, and are found much sooner.
    /// `none_fits` is called before the search for them.
    ///
    /// ```
    /// use hunch_rules::{Answer, Board, Range, Turn, Value};
    ///
    /// let turn = |guess, answer| Turn { guess: Value::Number(guess), answer };
    /// let turns = [turn(50, Answer::Low), turn(75, Answer::High), turn(51, Answer::High)];
    /// assert_eq!(Board::Numbers(Range::CLASSIC).fit(&turns, || ()), Err(vec![0, 2]));
    /// ```
    pub fn fit(self, turns: &[Turn], none_fits: impl FnOnce()) -> Result<Position, Vec<usize>> {
        let mut left = Position::after(self, &[]);
        let mut last = match narrowed(left.clone(), turns) {
            Ok(position) => return Ok(position),
            Err(index) => Some(index),
        };
        none_fits();
        // The turn that rules out the last secret is needed, and none after it is.
        let mut chosen = Vec::new();
        while let Some(needed) = last {
            chosen.insert(0, needed);
            left.narrow(turns[needed]);
            let is_done = left.count() == 0;
            last = narrowed(left.clone(), turns).err().filter(|_| !is_done);
        }
        Err(chosen)
    }

    /// Whether `room` more turns can rule out all that is `left`; if so they are added to `chosen`.
    fn empties(self, left: &Position, turns: &[Turn], room: u32, chosen: &mut Vec<usize>) -> bool {
        // Any conflict holds a turn that rules this secret out, so only those need trying.
        let Some(witness) = self.witness(left, turns) else {
            return true;
        };
        for (index, &turn) in turns.iter().enumerate() {
            if room == 0 || self.fits(turn, witness) || turns[..index].contains(&turn) {
                continue;
            }
            let mut narrowed = left.clone();
            narrowed.narrow(turn);
            if self.empties(&narrowed, turns, room - 1, chosen) {
                chosen.push(index);
                return true;
            }
        }
        false
    }

    fn witness(self, left: &Position, turns: &[Turn]) -> Option<Value> {
        let Position::Codes(_, codes) = left else {
            return left.middle();
        };
        let sample = codes.iter().step_by(codes.len() / WITNESSES + 1);
        sample
            .map(|&code| Value::Code(code))
            .min_by_key(|&secret| turns.iter().filter(|&&t| !self.fits(t, secret)).count())
    }
}

/// What is `left` after `turns`, or the index of the one that leaves nothing.
fn narrowed(mut left: Position, turns: &[Turn]) -> Result<Position, usize> {
    for (index, turn) in turns.iter().enumerate() {
        if !turns[..index].contains(turn) {
            left.narrow(*turn);
        }
        if left.count() == 0 {
            return Err(index);
        }
    }
    Ok(left)
}
