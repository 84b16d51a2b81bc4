//! The computer's own play: its guesses, and the perfect play that a class is shown beside.

use hunch_protocol::coach::{Guessed, NextGuess, PlayPerfectly};
use hunch_rules::{Board, Value};
use hunch_solver::Effort;

use super::desk::Desk;
use super::hint::advise;
use super::sink::Sink;

pub fn guess(
    desk: &mut Desk,
    NextGuess(question, strength): NextGuess,
    sink: &mut Sink<Guessed>,
) -> Option<Guessed> {
    let (guess, is_estimate) = match (strength, question.settings.board) {
        (Some(strength), Board::Codes(shape)) => (
            strength
                .guess(&mut desk.coach, shape, &question.turns)
                .ok()?,
            false,
        ),
        _ => {
            let advice = advise(desk, &question, Effort::THOUGHT, sink)?.advice;
            (advice.guess, !advice.exact)
        }
    };
    Some(Guessed { guess, is_estimate })
}

pub fn play_perfectly(
    desk: &mut Desk,
    PlayPerfectly(settings, secrets): PlayPerfectly,
    _: &mut Sink<Vec<(u32, bool)>>,
) -> Option<Vec<(u32, bool)>> {
    let play = |secret: Value| {
        let review = (desk.coach).review(&settings, &[], secret, Effort::THOUGHT, &mut |_| {});
        review
            .ok()
            .map(|review| (review.perfect.len() as u32, review.perfect_exact))
    };
    secrets.into_iter().map(play).collect()
}
