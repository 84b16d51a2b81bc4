//! A step of reasoning in words: what is counted, what was known, and what follows.

mod addition;
pub mod facts;
mod premise;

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
            let premise = premise::of(step, &clues, shape).into_iter();
            premise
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
    let fits = |room: usize| facts::size(&step.uses) + size <= room;
    if let ([clue], Some(kind @ (Count::Bulls | Count::Cows)), count @ 1..) =
        (clues, step.count, step.counted.len())
        && !clue.guess.repeats_a_digit()
        && !(speaks_for_itself(step) && fits(27))
    {
        let digits = all_of(
            clue.guess
                .digits()
                .filter(|digit| step.counted.contains(digit)),
        );
        let tiles = match (kind, step.at_most) {
            (Count::Bulls, true) => msg!("tiles-bulls", count = count, digits = digits),
            (Count::Bulls, false) => msg!("tiles-not-bulls", count = count, digits = digits),
            (_, true) => msg!("tiles-cows", count = count, digits = digits),
            (_, false) => msg!("tiles-not-cows", count = count, digits = digits),
        };
        return Some(match fits(24 - count) {
            true => msg!("step-tiles-because", tiles = tiles, facts = facts),
            false => msg!("step-tiles", tiles = tiles),
        });
    }
    let room = match (step.rule, step.count) {
        (_, Some(Count::Place(_))) => return fits(19).then(|| msg!("step-known", facts = facts)),
        (Rule::Place, _) => 33,
        (Rule::Compare, _) => 16,
        _ if clues.iter().any(|clue| clue.guess.repeats_a_digit()) => 18,
        _ => 27,
    };
    Some(match fits(room) {
        true => msg!("step-known", facts = facts),
        false => msg!("step-known-many"),
    })
}

/// Whether the facts cited say outright which digits are bulls, or which are out.
fn speaks_for_itself(step: &Step) -> bool {
    let about_bulls = step.count == Some(Count::Bulls);
    step.uses.iter().all(|fact| match *fact {
        Fact::Out(_) => true,
        Fact::NotAt { .. } => about_bulls,
        _ => about_bulls && step.at_most,
    })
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
        _ if step.gives.is_empty() => (clash(step, clues), 4),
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
            match (where_guessed(&digits, clues[0]), digits.len()) {
                (Some(facts), count) => (
                    Some(msg!("step-so-if-in", count = count, facts = facts)),
                    7 + 3 * count,
                ),
                (None, 1) => (plain, facts::size(&step.gives)),
                (None, _) => (Some(msg!("step-so-in-place-or-out")), 12),
            }
        }
        _ => (plain, facts::size(&step.gives)),
    };
    (ending.into_iter().collect(), size)
}

/// `6 is first and 2 is third`, as the guess has `digits`, unless it has one of them twice.
fn where_guessed(digits: &[u8], clue: Clue) -> Option<Argument> {
    let tiles = (0..)
        .zip(clue.guess.digits())
        .filter(|tile| digits.contains(&tile.1));
    let placed: Vec<Fact> = tiles
        .map(|(place, digit)| Fact::At { digit, place })
        .collect();
    facts::all(&placed).filter(|_| placed.len() == digits.len())
}

fn clash(step: &Step, clues: &[Clue]) -> Option<Message> {
    match (step.count, clues) {
        (Some(Count::Place(_)), _) => None,
        (_, [_, last]) if step.at_most => Some(msg!("step-should-be-higher", guess = last.guess)),
        (_, [first, _]) => Some(msg!("step-should-be-higher", guess = first.guess)),
        _ if step.at_most => Some(msg!("step-too-many")),
        _ => Some(msg!("step-too-few")),
    }
}
