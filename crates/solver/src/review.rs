use hunch_rules::{Turn, Value};

/// The skill score halves with each loss of this many expected guesses.
const HALVING_LOSS: f64 = 2.0;
/// Throwing away a certain win counts as this many guesses.
const GUESSES_PER_WIN: f64 = 4.0;

/// A round compared with best play.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Review {
    /// One entry for each turn.
    pub moves: Vec<MoveReview>,
    /// From 0 to 100. It halves with every two expected guesses lost, and is 100 only if none were.
    pub skill: u8,
    /// Whether every move's figures are proven.
    pub exact: bool,
    /// How the coach's own play finds this secret, the hit included.
    pub perfect: Vec<Turn>,
    /// Whether every guess of `perfect` is proven best.
    pub perfect_exact: bool,
}

/// One guess compared with the best one.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct MoveReview {
    /// The secrets left before the guess.
    pub before: u32,
    /// The secrets left after its answer: 1 after a hit.
    pub after: u32,
    /// The coach's guess in the same position.
    pub best: Value,
    /// The expected guesses lost against `best`. Never negative.
    pub lost: f64,
    /// Under a budget, the chance of a win that the guess gave up.
    pub chance_lost: f64,
    /// The best chance of a win before the guess: 1 unless the budget is too small to be sure.
    pub chance: f64,
    /// The guess repeats a digit where secrets cannot, and is proven to cost less than `best`.
    pub beat_best: bool,
    /// The expected guesses that this answer saved against the average answer. Negative if unlucky.
    pub luck: f64,
    /// The first earlier turn that had ruled the guess out.
    pub ignored: Option<usize>,
    /// Whether these figures are proven. Otherwise they are estimates.
    pub exact: bool,
}

impl MoveReview {
    /// All that the guess lost, in guesses: a whole chance of a win counts as four.
    pub fn loss(&self) -> f64 {
        self.lost + GUESSES_PER_WIN * self.chance_lost
    }
}

impl Review {
    pub(crate) fn new(moves: Vec<MoveReview>, perfect: Vec<Turn>, perfect_exact: bool) -> Self {
        let loss: f64 = moves.iter().map(MoveReview::loss).sum();
        let score = (100.0 * (-loss / HALVING_LOSS).exp2()).round() as u8;
        Self {
            skill: if loss > 0.0 { score.min(99) } else { 100 },
            exact: moves.iter().all(|step| step.exact),
            moves,
            perfect,
            perfect_exact,
        }
    }
}
