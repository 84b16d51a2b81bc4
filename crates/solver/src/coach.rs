use hunch_rules::{Board, Settings, Shape, Turn, Value};

use crate::codes::{Engine, Tutor};
use crate::effort::Meter;
use crate::{Advice, Contradiction, Effort, Review, numbers};

/// Gives hints and reviews. It keeps what it learns until it is asked about another game.
///
/// It allocates only when it has to search, and then under 90 MB. Both methods call `progress` now
/// and then on long work, with a rough share from 0 to 1. In strict games they consider only guesses
/// that could be the secret.
#[derive(Default)]
pub struct Coach {
    ignores_book: bool,
    engine: Option<Engine>,
}

impl Coach {
    /// A coach that knows the opening book of classic Bulls and Cows.
    pub fn new() -> Self {
        Self::default()
    }

    /// A coach that finds everything by search.
    pub fn without_book() -> Self {
        Self {
            ignores_book: true,
            engine: None,
        }
    }

    /// The best guess after `turns`. Where the budget may run out, the chance of a win comes first.
    /// Exact advice does not depend on what was asked before.
    ///
    /// ```
    /// use hunch_rules::{Board, Range, Settings};
    /// use hunch_solver::{Coach, Effort};
    ///
    /// let settings = Settings { board: Board::Numbers(Range::CLASSIC), budget: None, strict: false };
    /// let advice = Coach::new().advise(&settings, &[], Effort::GLANCE, &mut |_| {}).unwrap();
    /// assert_eq!(advice.total, 580);
    /// assert_eq!(advice.equally_good, Range::new(37, 64));
    /// ```
    pub fn advise(
        &mut self,
        settings: &Settings,
        turns: &[Turn],
        effort: Effort,
        progress: &mut dyn FnMut(f32),
    ) -> Result<Advice, Contradiction> {
        check_guesses(settings.board, turns)?;
        match settings.board {
            Board::Numbers(range) => numbers::advise(range, settings.budget, turns),
            Board::Codes(shape) => {
                let meter = Meter::new(effort, progress);
                let mut tutor = self.tutor(shape, settings.strict, meter);
                tutor.advise(turns, settings.budget)
            }
        }
    }

    /// Compares each of `turns` with best play. `effort` is for the whole review.
    ///
    /// ```
    /// use hunch_rules::{Answer, Board, Range, Settings, Turn, Value};
    /// use hunch_solver::{Coach, Effort};
    ///
    /// let settings = Settings { board: Board::Numbers(Range::CLASSIC), budget: None, strict: false };
    /// let wasted = Turn { guess: Value::Number(0), answer: Answer::Low };
    /// let review = Coach::new()
    ///     .review(&settings, &[wasted], Value::Number(35), Effort::THOUGHT, &mut |_| {})
    ///     .unwrap();
    /// assert_eq!(review.moves[0].lost, 1.0);
    /// ```
    pub fn review(
        &mut self,
        settings: &Settings,
        turns: &[Turn],
        secret: Value,
        effort: Effort,
        progress: &mut dyn FnMut(f32),
    ) -> Result<Review, Contradiction> {
        let board = settings.board;
        check_guesses(board, turns)?;
        if board.check_secret(secret).is_err() || board.ruled_out_by(turns, secret).is_some() {
            return Err(Contradiction);
        }
        match board {
            Board::Numbers(range) => numbers::review(range, settings.budget, turns, secret),
            Board::Codes(shape) => {
                let meter = Meter::new(effort, progress);
                let mut tutor = self.tutor(shape, settings.strict, meter);
                tutor.review(turns, secret, settings.budget)
            }
        }
    }

    pub(crate) fn tutor<'a>(
        &'a mut self,
        shape: Shape,
        strict: bool,
        meter: Meter<'a>,
    ) -> Tutor<'a> {
        self.engine.take_if(|engine| !engine.plays(shape, strict));
        let engine = self
            .engine
            .get_or_insert_with(|| Engine::new(shape, strict));
        Tutor::new(engine, !self.ignores_book, meter)
    }
}

/// No secret gives any answer to a guess from another game.
pub(crate) fn check_guesses(board: Board, turns: &[Turn]) -> Result<(), Contradiction> {
    let well_formed = turns.iter().all(|turn| board.is_guess(turn.guess));
    well_formed.then_some(()).ok_or(Contradiction)
}
