//! What a worksheet's key says.

use hunch_formats::clues::Clue;
use hunch_protocol::paper::{Solution, is_plain};
use hunch_rules::Shape;

use crate::reasons::{self, facts};
use crate::{Message, msg, names};

/// The reasons for the answer to `clues`, one a step.
pub fn key(solution: &Solution, clues: &[Clue], shape: Shape) -> Vec<Message> {
    let turns = Vec::from_iter(clues.iter().map(|clue| clue.turn()));
    let worded = solution.steps.iter().filter_map(|step| {
        if !is_plain(step) {
            return reasons::step(step, &turns, shape);
        }
        let turn = *turns.get(step.rows[0])?;
        let (answer, facts) = (names::answer(turn), facts::all(&step.gives)?);
        Some(msg!(
            "paper-step",
            guess = turn.guess,
            answer = answer,
            facts = facts
        ))
    });
    worded.collect()
}
