use alloc::vec::Vec;

use crate::{Answer, Board, Code, Range, Shape, Turn, Value};

/// How many values bulls can take, and cows too.
const SCORES: usize = Code::MAX_LENGTH as usize + 1;

/// The secrets that fit every answer so far.
///
/// ```
/// use hunch_rules::{Answer, Board, Position, Shape, Turn};
///
/// let board = Board::Codes(Shape::CLASSIC);
/// let guess = board.read("0123").unwrap();
/// let turn = Turn { guess, answer: Answer::Score { bulls: 0, cows: 4 } };
/// assert_eq!(Position::after(board, &[turn]).count(), 9);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Position {
    /// The numbers left, or `None` when the answers contradict each other.
    Numbers(Option<Range>),
    /// The codes left, in ascending order.
    Codes(Shape, Vec<Code>),
}

impl Position {
    /// The position that `turns` lead to.
    pub fn after(board: Board, turns: &[Turn]) -> Self {
        let mut position = match board {
            Board::Numbers(range) => Self::Numbers(Some(range)),
            Board::Codes(shape) => Self::Codes(shape, shape.secrets().collect()),
        };
        for (index, turn) in turns.iter().enumerate() {
            // Saying the same again rules nothing out, and a long round can be full of it.
            if position.count() < 64 || !turns[..index].contains(turn) {
                position.narrow(*turn);
            }
        }
        position
    }

    /// Keeps the secrets that fit `turn`.
    pub fn narrow(&mut self, turn: Turn) {
        match (self, turn.guess) {
            (Self::Numbers(left), Value::Number(guess)) => {
                *left = left.and_then(|range| part(range, guess, turn.answer));
            }
            (Self::Codes(shape, left), Value::Code(guess)) => {
                let mut score = shape.scorer(guess);
                // Bulls cost a fraction of a whole score, and rule most secrets out.
                let bulls = match turn.answer {
                    Answer::Score { bulls, .. } => bulls,
                    _ => guess.length(),
                };
                left.retain(|&secret| guess.bulls(secret) == bulls && score(secret) == turn.answer);
            }
            (Self::Numbers(left), _) => *left = None,
            (Self::Codes(_, left), _) => left.clear(),
        }
    }

    /// How many secrets are left.
    pub fn count(&self) -> u32 {
        match self {
            Self::Numbers(left) => left.map_or(0, Range::count),
            Self::Codes(_, left) => left.len() as u32,
        }
    }

    /// The middle one of the secrets left.
    pub fn middle(&self) -> Option<Value> {
        match self {
            Self::Numbers(left) => left.map(|range| Value::Number(range.middle())),
            Self::Codes(_, left) => left.get(left.len() / 2).copied().map(Value::Code),
        }
    }

    /// The answers that `guess` can get here, in order, each with the secrets that it leaves.
    pub fn split(&self, guess: Value) -> Vec<(Answer, u32)> {
        let mut parts = Vec::new();
        match (self, guess) {
            (Self::Numbers(Some(range)), Value::Number(guess)) => {
                for answer in [Answer::Low, Answer::High, Answer::Hit] {
                    parts.extend(part(*range, guess, answer).map(|left| (answer, left.count())));
                }
            }
            (Self::Codes(shape, left), Value::Code(guess)) => {
                let mut score = shape.scorer(guess);
                let (mut sizes, mut hits) = ([0; SCORES * SCORES], 0);
                for &secret in left {
                    match score(secret) {
                        Answer::Score { bulls, cows } => {
                            sizes[usize::from(bulls) * SCORES + usize::from(cows)] += 1
                        }
                        _ => hits += 1,
                    }
                }
                for (index, size) in sizes.into_iter().enumerate() {
                    let (bulls, cows) = ((index / SCORES) as u8, (index % SCORES) as u8);
                    parts.push((Answer::Score { bulls, cows }, size));
                }
                parts.push((Answer::Hit, hits));
                parts.retain(|part| part.1 > 0);
            }
            _ => {}
        }
        parts
    }

    /// The adversary's answer: the one that leaves the most secrets, and among equals the first
    /// in [`Answer`]'s order, which concedes a hit last.
    pub fn dodge(&self, guess: Value) -> Option<Answer> {
        let largest = self.split(guess).into_iter().rev().max_by_key(|p| p.1);
        largest.map(|(answer, _)| answer)
    }
}

fn part(range: Range, guess: i32, answer: Answer) -> Option<Range> {
    let (min, max) = match answer {
        Answer::Low => (guess.saturating_add(1), i32::MAX),
        Answer::High => (i32::MIN, guess.saturating_sub(1)),
        Answer::Hit => (guess, guess),
        Answer::Score { .. } => return None,
    };
    Range::new(min.max(range.min()), max.min(range.max()))
}
