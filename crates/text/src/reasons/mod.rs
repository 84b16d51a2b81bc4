//! A step of reasoning in words: what is counted, what was known, and what follows.

mod addition;
mod comparison;
pub mod facts;
mod premise;
mod tiles;

use hunch_formats::clues::Clue;
use hunch_protocol::coach::{Count, Fact, Rule, Step};
use hunch_rules::{Shape, Turn};

use crate::{Argument, Message, all_of, msg};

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
        _ => msg!("technique-check"),
    }
}

/// Whole sentences, one after another.
pub fn sentences(first: Message, more: impl IntoIterator<Item = Message>) -> Message {
    (more.into_iter()).fold(first, |text, next| {
        msg!("sentence-next", text = text, next = next)
    })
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
    let clues = |step: &Step| -> Option<Vec<Clue>> {
        (step.rows.iter())
            .map(|&row| Clue::of(*turns.get(row)?))
            .collect()
    };
    let guesses = |clues: &[Clue]| all_of(clues.iter().map(|clue| clue.guess));
    if let (Some(assumed), Some(clash)) = (step.assumes, step.steps.last()) {
        let (assumed, facts) = (facts::all(&[assumed])?, facts::all(&step.gives)?);
        return Some(match &clues(clash)?[..] {
            [] => msg!("suppose-breaks-code", assumed = assumed, facts = facts),
            broken => msg!(
                "suppose-breaks-answer",
                assumed = assumed,
                count = broken.len(),
                guesses = guesses(broken),
                facts = facts
            ),
        });
    }
    let clues = clues(step)?;
    if step.rule == Rule::Check {
        let facts = facts::all(&step.gives)?;
        return Some(match clues.len() {
            0 => msg!("check-game", facts = facts),
            1..=GUESSES_NAMED => msg!("check-these", guesses = guesses(&clues), facts = facts),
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
                .chain(known(step, &clues, size))
                .chain(conclusion)
                .collect()
        }
    }
    .into_iter();
    Some(sentences(all.next()?, all))
}

/// The facts cited. They are only pointed at if, with a conclusion of `size`, they would run long.
fn known(step: &Step, clues: &[Clue], size: usize) -> Option<Message> {
    let facts = facts::all(&step.uses)?;
    let repeats = clues.iter().any(|clue| clue.guess.repeats_a_digit());
    let room = match (step.count, clues) {
        (Some(Count::Bulls | Count::Cows), [clue]) if !repeats && !step.counted.is_empty() => {
            return tiles::settled(step, clue.guess, size);
        }
        (Some(Count::Place(_)), _) => return ruled_out(step),
        (Some(Count::Digit(_)), _) => 33,
        (_, [_, _]) => 16,
        _ if repeats => 16,
        _ => 27,
    };
    Some(match facts::size(&step.uses) + size <= room {
        true => msg!("step-known", facts = facts),
        false => msg!("step-known-many"),
    })
}

/// The digits that cannot fill a place.
fn ruled_out(step: &Step) -> Option<Message> {
    let (out, barred): (Vec<u8>, Vec<u8>) =
        (step.counted.iter()).partition(|&&digit| step.uses.contains(&Fact::Out(digit)));
    let mut clauses = facts::clauses(&Vec::from_iter(out.into_iter().map(Fact::Out)));
    clauses.extend(
        (!barred.is_empty()).then(|| msg!("fact-cannot-go-there", digits = all_of(barred))),
    );
    Some(msg!("step-known", facts = facts::joined(clauses, false)?))
}

/// How the step ends, and about how many words that takes.
fn conclusion(step: &Step, clues: &[Clue], shape: Shape) -> (Vec<Message>, usize) {
    let mut digits: Vec<u8> = step.gives.iter().filter_map(|fact| fact.digit()).collect();
    digits.sort_unstable();
    digits.dedup();
    let plain = facts::all(&step.gives).map(|facts| msg!("step-so", facts = facts));
    let (ending, size) = match (step.rule, step.count) {
        (_, Some(Count::Digit(digit))) => {
            let places = match step.gives[..] {
                [Fact::At { .. }] => msg!("step-one-place-left", digit = digit),
                _ => msg!("step-no-place-left", digit = digit),
            };
            return ([places].into_iter().chain(plain).collect(), 10);
        }
        _ if step.gives.is_empty() => (Some(clash(step, clues)), 6),
        (Rule::Full, Some(Count::Length)) if digits.len() > DIGITS_NAMED => {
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
            (Some(msg!("step-so-cows", digits = all_of(digits))), 16)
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

/// `6 is first or nowhere` for each of `digits`, unless the guess has one of them twice.
fn where_guessed(digits: &[u8], clue: Clue) -> Option<Argument> {
    let tiles = (0..)
        .zip(clue.guess.digits())
        .filter(|tile| digits.contains(&tile.1));
    let clause = |(place, digit)| {
        msg!(
            "fact-at-or-nowhere",
            digit = digit,
            place = facts::place(place)
        )
    };
    let clauses: Vec<Message> = tiles.map(clause).collect();
    (clauses.len() == digits.len()).then(|| all_of(clauses))
}

fn clash(step: &Step, clues: &[Clue]) -> Message {
    match clues {
        [_, last] if step.at_most => msg!("step-should-be-higher", guess = last.guess),
        [first, _] => msg!("step-should-be-higher", guess = first.guess),
        _ if step.at_most => msg!("step-too-many"),
        _ => msg!(
            "step-too-few",
            count = step.left.len(),
            digits = all_of(step.left.clone())
        ),
    }
}
