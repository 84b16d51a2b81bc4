//! A step of reasoning in words: what is counted, what was known, and what follows.

mod addition;
mod comparison;
mod ends;
pub mod facts;
mod premise;
pub mod supposition;
pub mod symbols;
mod tiles;

use hunch_formats::clues::Clue;
use hunch_protocol::coach::{Count, Fact, Rule, Step};
use hunch_rules::{Shape, Turn};

use crate::{Message, msg, sentences};

use ends::{cited, clash};
use premise::clues;

/// A check on more guesses than this points at them.
const GUESSES_NAMED: usize = 6;
/// What follows for more digits than this is said of them all at once.
const DIGITS_NAMED: usize = 4;

pub fn technique(rule: Rule) -> Message {
    match rule {
        Rule::Full => msg!("technique-full"),
        Rule::Needed => msg!("technique-needed"),
        Rule::Place => msg!("technique-place"),
        Rule::Compare => msg!("technique-compare"),
        Rule::Add => msg!("technique-add"),
        Rule::Suppose => msg!("technique-suppose"),
        Rule::Check => msg!("technique-check"),
    }
}

/// What stands over the inner steps of a supposition.
pub fn chain(step: &Step) -> Option<Message> {
    Some(msg!(
        "suppose-chain",
        assumed = facts::all(&[step.assumes?])?
    ))
}

/// `step` for the board that shows `turns`. A supposition's inner steps are worded one by one.
pub fn step(step: &Step, turns: &[Turn], shape: Shape) -> Option<Message> {
    worded(step, turns, shape, false)
}

/// An inner step of a supposition that is drawn on the tiles, without what its row plainly shows.
pub fn line(step: &Step, turns: &[Turn], shape: Shape) -> Option<Message> {
    let is_drawn = matches!(clues(step, turns)?[..], [clue] if step.uses.iter().all(|fact| {
        !fact.counts_copies() && clue.guess.digit_set() >> fact.digit() & 1 == 1
    }));
    let is_plain = step.count == Some(Count::Right) && !step.gives.is_empty();
    worded(step, turns, shape, is_plain && is_drawn)
}

fn worded(step: &Step, turns: &[Turn], shape: Shape, is_drawn: bool) -> Option<Message> {
    if step.assumes.is_some() {
        return supposition::summary(step, turns);
    }
    let clues = clues(step, turns)?;
    if step.rule == Rule::Check {
        let facts = facts::all(&step.gives)?;
        return Some(match clues.len() {
            0 => msg!("check-game", facts = facts),
            1..=GUESSES_NAMED => msg!(
                "check-these",
                guesses = symbols::codes(clues.iter().map(|clue| clue.guess)),
                facts = facts
            ),
            _ => msg!("check-many", facts = facts),
        });
    }
    let mut all = match step.rule {
        Rule::Add => addition::of(step, &clues, shape),
        _ => {
            let conclusion = conclusion(step, &clues, shape);
            let premise = match (step.count, &clues[..]) {
                (Some(kind), &[first, second]) => comparison::of(first, second, kind),
                _ => premise::of(step, clues.first().copied(), shape),
            };
            premise
                .into_iter()
                .chain(known(step, &clues).filter(|_| !is_drawn))
                .chain(conclusion)
                .collect()
        }
    }
    .into_iter();
    Some(sentences(all.next()?, all))
}

/// The facts cited.
fn known(step: &Step, clues: &[Clue]) -> Option<Message> {
    match (step.count, clues) {
        (Some(Count::Bulls | Count::Cows), [clue])
            if !clue.guess.repeats_a_digit() && !step.counted.is_empty() =>
        {
            tiles::settled(step, clue.guess)
        }
        (Some(Count::Place(_)), _) => ruled_out(step),
        _ => cited(step),
    }
}

/// The digits that cannot fill a place.
fn ruled_out(step: &Step) -> Option<Message> {
    let (out, barred): (Vec<u8>, Vec<u8>) =
        (step.counted.iter()).partition(|&&digit| step.uses.contains(&Fact::Out(digit)));
    let mut clauses = facts::clauses(&Vec::from_iter(out.into_iter().map(Fact::Out)));
    clauses.extend(
        (!barred.is_empty())
            .then(|| msg!("fact-cannot-go-there", digits = symbols::digits(barred))),
    );
    Some(msg!("step-known", facts = facts::joined(clauses, false)?))
}

/// How the step ends.
fn conclusion(step: &Step, clues: &[Clue], shape: Shape) -> Vec<Message> {
    let is_given = |digit: &u8| step.gives.iter().any(|fact| fact.digit() == *digit);
    let count = (0..10).filter(is_given).count();
    let plain = facts::all(&step.gives).map(|facts| msg!("step-so", facts = facts));
    let all_out = (step.gives.iter()).all(|fact| matches!(fact, Fact::Out(_)));
    let ending = match (step.rule, step.count) {
        (Rule::Place, Some(Count::Digit(digit))) => {
            return places_left(step, digit).into_iter().chain(plain).collect();
        }
        _ if step.gives.is_empty() => clash(step, clues),
        (Rule::Full, Some(Count::Length)) if count > DIGITS_NAMED && all_out => {
            msg!("step-so-others-out")
        }
        (Rule::Full, Some(Count::Bulls)) if count > DIGITS_NAMED && !step.uses.is_empty() => {
            msg!("step-so-none-in-place")
        }
        (Rule::Needed, Some(Count::Cows)) if count > 1 => {
            let digits = symbols::digits(clues[0].guess.digits().filter(is_given));
            msg!("step-so-cows", digits = digits)
        }
        (Rule::Full, Some(Count::Cows)) if !shape.repeats() && count > 1 => {
            let digits = symbols::digits((0..10).filter(is_given));
            msg!("step-so-in-place-or-out", digits = digits)
        }
        _ => return Vec::from_iter(plain),
    };
    vec![ending]
}

fn places_left(step: &Step, digit: u8) -> Option<Message> {
    let several = (step.uses.iter()).any(|fact| matches!(fact, Fact::Least { .. }));
    let digit = symbols::digit(digit);
    Some(match (step.gives.first(), several) {
        (Some(Fact::Most { .. }), _) => return None,
        (Some(Fact::At { .. }), false) => msg!("step-one-place-left", digit = digit),
        (Some(Fact::At { .. }), true) => msg!("step-enough-places-left", digit = digit),
        (_, false) => msg!("step-no-place-left", digit = digit),
        (_, true) => msg!("step-too-few-places-left", digit = digit),
    })
}
