//! The computer's own guesses.

use hunch_protocol::coach::{Guessed, NextGuess};
use hunch_rules::Board;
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
