//! Adding up: the right digits of one guess or two, and the room that they leave in the code.

use hunch_formats::clues::Clue;
use hunch_protocol::coach::{Count, Fact, Step};
use hunch_rules::Shape;

use super::facts::{self, number};
use super::premise::{amount, both, told};
use crate::{Message, all_of, msg};

/// More digits than this are spoken of all at once.
const NAMED: usize = 2;

pub fn of(step: &Step, clues: &[Clue], shape: Shape) -> Vec<Message> {
    let guessed = |digit: u8| {
        clues
            .iter()
            .filter(|clue| clue.guess.digit_set() >> digit & 1 == 1)
            .count()
    };
    let (shared, others): (Vec<u8>, Vec<u8>) =
        step.counted.iter().partition(|&&digit| guessed(digit) > 1);
    // A shared digit counts twice if it is in. Each bound takes the doubtful ones its own way.
    let counts_twice = |digit: &u8| guessed(*digit) > 1 && shared.contains(digit) != step.at_most;
    let twice: Vec<u8> = (0..10).filter(counts_twice).collect();
    let right: u8 = clues.iter().map(|&clue| told(clue, Count::Right)).sum();
    let total = right.saturating_sub(twice.len() as u8);
    let mut sentences = match *clues {
        [first, second] => vec![
            both(first, second, Count::Right),
            together(
                step,
                &shared,
                &twice,
                total,
                (0..10).any(|digit| guessed(digit) > 1),
            ),
        ],
        [clue] => vec![msg!(
            "step-has",
            guess = clue.guess,
            count = amount(clue, Count::Right)
        )],
        _ => Vec::new(),
    };
    let (count, clashes) = (shape.length().saturating_sub(total), step.gives.is_empty());
    let is_long =
        others.len() > NAMED || twice.len() + shared.len() + others.len() + step.gives.len() > 4;
    let digits = all_of(others.clone());
    sentences.push(match (step.at_most, others.len()) {
        (true, 0) if clashes => msg!("add-overfull", number = number(shape.length())),
        (true, 0) => msg!("add-fills"),
        (true, _) if clashes => msg!("add-overfull-with", digits = digits),
        (true, _) => msg!("add-fills-with", digits = digits),
        (false, 0) => msg!("add-needs", count = count, number = number(count)),
        (false, _) if is_long && clues.len() > 1 => {
            msg!("add-needs", count = count, number = number(count))
        }
        (false, _) => msg!(
            "add-needs-but-not",
            count = count,
            number = number(count),
            digits = digits
        ),
    });
    sentences.extend(match facts::all(&step.gives) {
        None => (!step.at_most).then(|| msg!("step-too-few")),
        Some(_) if is_long && step.gives.len() > NAMED && matches!(step.gives[0], Fact::Out(_)) => {
            Some(msg!("add-others-out"))
        }
        Some(facts) => Some(msg!("step-so", facts = facts)),
    });
    sentences
}

/// `settled` are the shared digits that the step knows about.
fn together(step: &Step, settled: &[u8], twice: &[u8], total: u8, overlap: bool) -> Message {
    let (digits, number) = (all_of(twice.to_vec()), number(total));
    match (step.at_most, twice.is_empty(), settled.is_empty()) {
        _ if !overlap => msg!("add-makes", number = number),
        (true, true, _) => msg!(
            "add-makes-without",
            digits = all_of(settled.to_vec()),
            number = number
        ),
        (true, false, _) if twice.len() + settled.len() > NAMED => {
            msg!("add-makes-at-least", number = number)
        }
        (true, false, false) => msg!(
            "add-shares-without",
            out = all_of(settled.to_vec()),
            digits = digits,
            number = number
        ),
        (true, false, true) => msg!("add-shares", digits = digits, number = number),
        (false, true, _) => msg!("add-makes-at-most", number = number),
        (false, false, _) => msg!("add-counts-twice", digits = digits, number = number),
    }
}
