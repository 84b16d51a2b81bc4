//! A supposition in words: summed up, or step by step.

use hunch_protocol::coach::{Fact, Step};
use hunch_rules::Turn;

use super::facts;
use super::premise::clues;
use super::symbols;
use crate::{Message, all_of, msg, sentences};

/// What is supposed, which answer that breaks, and what follows.
pub fn summary(step: &Step, turns: &[Turn]) -> Option<Message> {
    let assumed = facts::all(&[step.assumes?])?;
    let outcome = match &clues(step.steps.last()?, turns)?[..] {
        [] => msg!("suppose-breaks-code", assumed = assumed),
        broken => msg!(
            "suppose-breaks-answer",
            assumed = assumed,
            count = broken.len(),
            guesses = symbols::codes(broken.iter().map(|clue| clue.guess))
        ),
    };
    Some(sentences(outcome, [ending(step)?]))
}

/// What it shows, also of the other digits or places for which it would go the same way.
pub fn ending(step: &Step) -> Option<Message> {
    let so = msg!("step-so", facts = facts::all(&step.gives)?);
    let (first, others) = step.gives.split_first()?;
    let places = others.iter().filter_map(|other| match *other {
        Fact::NotAt { place, .. } => Some(facts::place(place)),
        _ => None,
    });
    let likewise = match others.first() {
        None => return Some(so),
        Some(other) if other.digit() == first.digit() => {
            msg!("suppose-other-places", places = all_of(places))
        }
        Some(_) => {
            let digits = symbols::digits(others.iter().map(|other| other.digit()));
            msg!("suppose-other-digits", digits = digits)
        }
    };
    Some(sentences(likewise, [so]))
}
