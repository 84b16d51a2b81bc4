//! The two ends of a step that several rules share: what was known, and what goes wrong.

use hunch_formats::clues::Clue;
use hunch_protocol::coach::Step;

use super::facts;
use super::symbols;
use crate::{Message, msg};

pub fn cited(step: &Step) -> Option<Message> {
    Some(msg!("step-known", facts = facts::all(&step.uses)?))
}

pub fn clash(step: &Step, clues: &[Clue]) -> Message {
    match clues {
        [_, last] if step.at_most => {
            msg!("step-should-be-higher", guess = last.guess)
        }
        [first, _] => msg!("step-should-be-higher", guess = first.guess),
        _ if step.at_most => msg!("step-too-many"),
        _ => msg!(
            "step-too-few",
            count = step.left.len(),
            digits = symbols::digits(step.left.clone())
        ),
    }
}
