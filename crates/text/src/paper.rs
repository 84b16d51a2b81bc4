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
        let facts = facts::all(&step.gives)?;
        let Some(clue) = step.rows.first().and_then(|&row| clues.get(row)) else {
            return Some(msg!("paper-step-left", facts = facts));
        };
        let (guess, answer) = (clue.guess, names::answer(clue.turn()));
        Some(msg!(
            "paper-step",
            guess = guess,
            answer = answer,
            facts = facts
        ))
    });
    worded.collect()
}
