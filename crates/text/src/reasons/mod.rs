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

use crate::{Argument, Message, all_of, msg, sentences};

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
            let (conclusion, size) = conclusion(step, &clues, shape);
            let premise = match (step.count, &clues[..]) {
                (Some(kind), &[first, second]) => comparison::of(first, second, kind),
                _ => premise::of(step, clues.first().copied(), shape),
            };
            premise
                .into_iter()
                .chain(known(step, &clues, size).filter(|_| !is_drawn))
                .chain(conclusion)
                .collect()
        }
    }
    .into_iter();
    Some(sentences(all.next()?, all))
}

/// The facts cited. They are only pointed at if, with a conclusion of `size`, they would run long.
fn known(step: &Step, clues: &[Clue], size: usize) -> Option<Message> {
    let repeats = clues.iter().any(|clue| clue.guess.repeats_a_digit());
    let room = match (step.count, clues) {
        (Some(Count::Bulls | Count::Cows), [clue]) if !repeats && !step.counted.is_empty() => {
            return tiles::settled(step, clue.guess, size);
        }
        (Some(Count::Place(_)), _) => return ruled_out(step),
        (Some(Count::Digit(_)), _) => 33,
        (_, [_, _]) => 16,
        (Some(Count::Bulls), _) => 27,
        (Some(Count::Right), _) if step.at_most => 27,
        _ if repeats => 17,
        _ => 27,
    };
    cited(step, size, room)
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

/// How the step ends, and about how many words that takes.
fn conclusion(step: &Step, clues: &[Clue], shape: Shape) -> (Vec<Message>, usize) {
    let mut digits: Vec<u8> = step.gives.iter().map(|fact| fact.digit()).collect();
    digits.sort_unstable();
    digits.dedup();
    let plain = facts::all(&step.gives).map(|facts| msg!("step-so", facts = facts));
    let all_out = (step.gives.iter()).all(|fact| matches!(fact, Fact::Out(_)));
    let (ending, size) = match (step.rule, step.count) {
        (Rule::Place, Some(Count::Digit(digit))) => {
            return (
                places_left(step, digit).into_iter().chain(plain).collect(),
                10,
            );
        }
        _ if step.gives.is_empty() => (
            Some(clash(step, clues)),
            6 + step.left.len().saturating_sub(2),
        ),
        (Rule::Full, Some(Count::Length)) if step.gives.len() > DIGITS_NAMED && all_out => {
            (Some(msg!("step-so-others-out")), 6)
        }
        (Rule::Full, Some(Count::Bulls))
            if digits.len() > DIGITS_NAMED && !step.uses.is_empty() =>
        {
            (Some(msg!("step-so-none-in-place")), 10)
        }
        (Rule::Needed, Some(Count::Cows)) if digits.len() > 1 => {
            let digits = clues[0]
                .guess
                .digits()
                .filter(|digit| digits.contains(digit));
            (
                Some(msg!("step-so-cows", digits = symbols::digits(digits))),
                16,
            )
        }
        (Rule::Full, Some(Count::Cows)) if !shape.repeats() && step.gives.len() > 1 => {
            let named = where_guessed(&digits, clues[0])
                .filter(|_| digits.len() + step.counted.len() <= DIGITS_NAMED);
            match (named, digits.len()) {
                (Some(facts), count) => (Some(msg!("step-so", facts = facts)), 2 + 5 * count),
                (None, 1) => (plain, facts::size(&step.gives)),
                (None, _) if step.uses.is_empty() => (Some(msg!("step-so-in-place-or-out")), 12),
                (None, _) => (Some(msg!("step-so-rest-in-place-or-out")), 10),
            }
        }
        _ => (plain, facts::size(&step.gives)),
    };
    (ending.into_iter().collect(), size)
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

/// `6 is first or nowhere` for each of `digits`, unless the guess has one of them twice.
fn where_guessed(digits: &[u8], clue: Clue) -> Option<Argument> {
    let tiles = (0..)
        .zip(clue.guess.digits())
        .filter(|tile| digits.contains(&tile.1));
    let clause = |(place, digit)| {
        msg!(
            "fact-at-or-nowhere",
            digit = symbols::digit(digit),
            place = facts::place(place)
        )
    };
    let clauses: Vec<Message> = tiles.map(clause).collect();
    (clauses.len() == digits.len()).then(|| all_of(clauses))
}
