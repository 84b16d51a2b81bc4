//! What a round shows of its player's method, whatever their luck.

use hunch_formats::together::Attempt;
use hunch_rules::{Board, Position, Range, Value};

/// The most bars in a histogram.
const BINS: u32 = 10;

/// The good guesses among those that could tell good from bad.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Share {
    pub good: u32,
    pub judged: u32,
}

impl Share {
    /// A number is good in the middle third of those left, and judged while at least three are.
    /// A code is good if it fits every earlier clue, and judged once there is one.
    pub fn of(attempt: &Attempt) -> Self {
        let (board, turns) = (attempt.round().settings().board, attempt.round().turns());
        let judge = |index: usize| match (board, turns[index].guess) {
            (Board::Numbers(_), Value::Number(guess)) => {
                let Position::Numbers(left) = Position::after(board, &turns[..index]) else {
                    return None;
                };
                let left = left.filter(|left| left.count() >= 3)?;
                let third = (left.count() / 3) as i32;
                Some((left.min() + third..=left.max() - third).contains(&guess))
            }
            (_, guess) => (index > 0).then(|| {
                board.check_secret(guess).is_ok()
                    && board.ruled_out_by(&turns[..index], guess).is_none()
            }),
        };
        Self::sum((0..turns.len()).filter_map(judge).map(|is_good| Self {
            good: is_good.into(),
            judged: 1,
        }))
    }

    pub fn sum(shares: impl IntoIterator<Item = Self>) -> Self {
        shares.into_iter().fold(Self::default(), |sum, share| Self {
            good: sum.good + share.good,
            judged: sum.judged + share.judged,
        })
    }

    /// To the nearest whole, unless no guess was judged.
    pub fn percent(self) -> Option<u32> {
        (self.good * 100 + self.judged / 2).checked_div(self.judged)
    }
}

/// A bar of a histogram.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bin {
    pub numbers: Range,
    pub count: u32,
}

/// How many of `guesses` fall into each tenth of `all`.
pub(super) fn histogram(all: Range, guesses: &[i32]) -> Vec<Bin> {
    let bins = i64::from(all.count().min(BINS));
    let start = |bin: i64| (i64::from(all.min()) + bin * i64::from(all.count()) / bins) as i32;
    let ranges = (0..bins).filter_map(|bin| Range::new(start(bin), start(bin + 1) - 1));
    let bin = |numbers: Range| Bin {
        numbers,
        count: guesses.iter().filter(|&&it| numbers.contains(it)).count() as u32,
    };
    ranges.map(bin).collect()
}
