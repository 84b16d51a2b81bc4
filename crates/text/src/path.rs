//! What Home and Learn say of a step.

use hunch_session::path::{Goal, Idea};

use crate::{Message, msg};

pub fn title(idea: Idea) -> Message {
    match idea {
        Idea::Find => msg!("step-find"),
        Idea::Halve => msg!("step-halve"),
        Idea::Thousand => msg!("step-thousand"),
        Idea::Technique(1) => msg!("step-cross-out"),
        Idea::Technique(2) => msg!("step-where"),
        Idea::Technique(3) => msg!("step-what-is-left"),
        Idea::Technique(4) => msg!("step-difference"),
        Idea::Technique(5) => msg!("step-what-if"),
        Idea::Technique(_) => msg!("step-master"),
        Idea::FirstCode => msg!("step-first-code"),
        Idea::FourPlaces => msg!("step-four-places"),
        Idea::Repeats => msg!("step-repeats-title"),
        Idea::Race => msg!("step-race"),
    }
}

pub fn goal(goal: Goal) -> Message {
    match goal {
        Goal::Win => msg!("goal-win"),
        Goal::Adversary { max, guesses } => {
            msg!("goal-adversary", max = f64::from(max), guesses = guesses)
        }
        Goal::Puzzles {
            levels: &[first, second],
            ..
        } => msg!("goal-two-puzzles", first = first, second = second),
        Goal::Puzzles { levels, .. } => msg!("goal-puzzles", level = levels[0]),
        Goal::Stars { length: 3 } => msg!("goal-lock"),
        Goal::Stars { .. } => msg!("goal-bulls"),
        Goal::Pegs => msg!("goal-pegs"),
        Goal::Match => msg!("goal-match"),
    }
}

/// What must hold for it to count.
pub fn condition(goal: Goal) -> Option<Message> {
    match goal {
        Goal::Win => None,
        Goal::Puzzles { .. } => Some(msg!("goal-clean")),
        _ => Some(msg!("goal-earned")),
    }
}
