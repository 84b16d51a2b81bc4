//! Puzzles: clues that one code fits, graded by the hardest step that they need.

use std::ops::RangeInclusive;

use hunch_rules::{Answer, Board, Code, Position, Shape, Turn, Value};

use crate::codes::scatter;
use crate::reason::Facts;
use crate::{Count, Reasoner, Rule, Step};

const CLUES: RangeInclusive<usize> = 3..=7;
/// A longer supposition is too much to hold in the head, and more of them are a chore.
const LONGEST_SUPPOSITION: usize = 4;
const MOST_SUPPOSITIONS: usize = 5;

/// Clues that just one code fits, and that lead to it with no guessing.
///
/// | level | places | the hardest step needed |
/// |---|---|---|
/// | 1 | 3 | one guess at a time, and one clue has nothing right |
/// | 2 | 3 | one guess at a time |
/// | 3 | 4 | one guess at a time |
/// | 4 | 4 | [`Rule::Compare`] on two clues that differ in one digit, and at times [`Rule::Add`] |
/// | 5 | 4 | one [`Rule::Suppose`] |
/// | 6 | 4 | several |
/// | 7 | 5 | at least one |
///
/// ```
/// let puzzle = hunch_solver::Puzzle::deal(4, 2026).unwrap();
/// assert_eq!(puzzle.answer.length(), 4);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Puzzle {
    /// Three to seven clues, of which none can be left out.
    pub clues: Vec<Turn>,
    /// The code that fits them. It has no digit twice.
    pub answer: Code,
}

impl Puzzle {
    /// The levels that there are.
    pub const LEVELS: RangeInclusive<u8> = 1..=7;

    /// A puzzle of `level`, if there is such a level. A later version may deal another for `seed`.
    pub fn deal(level: u8, seed: u64) -> Option<Self> {
        let length = match level {
            1..=2 => 3,
            3..=6 => 4,
            7 => 5,
            _ => return None,
        };
        let shape = Shape::new(length, 10, false).ok()?;
        let everything = Position::after(Board::Codes(shape), &[]);
        let mut state = scatter(seed) ^ u64::from(level);
        let mut draw = || {
            state = scatter(state);
            shape.nth((state % u64::from(shape.count())) as u32)
        };
        loop {
            let puzzle = Self::draft(shape, &everything, &mut draw);
            if CLUES.contains(&puzzle.clues.len()) && puzzle.is_of(level, shape) {
                return Some(puzzle);
            }
        }
    }

    /// Draws clues until one code is left, and takes back those that turn out to be spare.
    fn draft(shape: Shape, everything: &Position, draw: &mut dyn FnMut() -> Code) -> Self {
        let (answer, mut clues, mut left) = (draw(), Vec::new(), everything.clone());
        while left.count() > 1 {
            let (guess, before) = (draw(), left.count());
            let clue = Turn {
                guess: Value::Code(guess),
                answer: shape.score(guess, answer),
            };
            if guess != answer {
                left.narrow(clue);
                clues.extend((left.count() < before).then_some(clue));
            }
        }
        let (mut needed, mut after_needed) = (Vec::new(), everything.clone());
        for (index, &clue) in clues.iter().enumerate() {
            let mut without = after_needed.clone();
            (clues[index + 1..].iter()).for_each(|&later| without.narrow(later));
            if without.count() > 1 {
                needed.push(clue);
                after_needed.narrow(clue);
            }
        }
        let clues = needed;
        Self { clues, answer }
    }

    /// Whether `step` compares the right digits of two clues that differ in one digit.
    fn spots_the_difference(&self, step: &Step) -> bool {
        let digits = |row: &usize| match self.clues[*row].guess {
            Value::Code(guess) => guess.digit_set(),
            Value::Number(_) => 0,
        };
        let unshared = step
            .rows
            .iter()
            .map(digits)
            .fold(0, |one, other| one ^ other);
        (step.rule, step.count, unshared.count_ones()) == (Rule::Compare, Some(Count::Right), 2)
    }

    fn is_of(&self, level: u8, shape: Shape) -> bool {
        let nothing_right = Answer::Score { bulls: 0, cows: 0 };
        let has_blank = self.clues.iter().any(|clue| clue.answer == nothing_right);
        if level <= 2 && has_blank != (level == 1) {
            return false;
        }
        let wanted = match level {
            ..=3 => Rule::Full,
            4 => Rule::Compare,
            _ => Rule::Suppose,
        };
        let clues = self.clues.iter().copied().enumerate().collect();
        let reasoner = Reasoner::with(shape, clues, &[self.answer]);
        let (mut hardest, mut suppositions, mut shown) = (0, 0, Vec::new());
        for step in reasoner.derive(Facts::NONE, wanted) {
            // The first step that takes two clues is the one that this level teaches.
            let is_first_of_two = hardest == 0 && step.rule.difficulty() > 0;
            if level == 4 && is_first_of_two && !self.spots_the_difference(&step) {
                return false;
            }
            hardest = step.rule.difficulty().max(hardest);
            suppositions += usize::from(step.rule == Rule::Suppose);
            let most = if level == 5 { 1 } else { MOST_SUPPOSITIONS };
            if suppositions > most || step.steps.len() > LONGEST_SUPPOSITION {
                return false;
            }
            shown.extend(step.gives);
        }
        hardest == wanted.difficulty()
            && reasoner.spelled_by(&shown).is_some()
            && !(level == 6 && reasoner.yields_to_one_supposition())
    }
}
