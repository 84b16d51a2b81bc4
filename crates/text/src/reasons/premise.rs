//! How a step begins: what its guess was told, or what the game says.

use hunch_formats::clues::Clue;
use hunch_protocol::coach::{Count, Step};
use hunch_rules::{Code, Shape, Turn};

use super::facts::{number, place};
use super::symbols;
use crate::{Message, msg};

/// `clue` is that of the step's row, if it has one.
pub fn of(step: &Step, clue: Option<Clue>, shape: Shape) -> Vec<Message> {
    let length = number(shape.length());
    match (step.count, clue) {
        (Some(count), Some(clue)) => {
            let repeats = repeats(step, clue.guess, shape)
                .filter(|_| count != Count::Bulls && told(clue, count) > 0);
            [answer(step, clue, count)]
                .into_iter()
                .chain(repeats)
                .collect()
        }
        (Some(Count::Length), _) if step.at_most => {
            vec![msg!("step-code-has-only", number = length)]
        }
        (Some(Count::Length), _) => vec![msg!("step-code-needs", number = length)],
        (Some(Count::Place(at)), _) => vec![msg!("step-place-needs-one", place = place(at))],
        _ => Vec::new(),
    }
}

pub fn told(clue: Clue, count: Count) -> u8 {
    match count {
        Count::Bulls => clue.bulls,
        Count::Cows => clue.cows,
        _ => clue.bulls + clue.cows,
    }
}

pub fn amount(count: u8, kind: Count) -> Message {
    let number = number(count);
    match kind {
        Count::Bulls => msg!("count-bulls", count = count, number = number),
        Count::Cows => msg!("count-cows", count = count, number = number),
        _ => msg!("count-right", count = count, number = number),
    }
}

fn answer(step: &Step, clue: Clue, kind: Count) -> Message {
    let (guess, count) = (clue.guess, amount(told(clue, kind), kind));
    match (told(clue, kind), kind) {
        (0, Count::Right) => msg!("step-has-nothing", guess = guess),
        (1.., _) if step.at_most => {
            msg!("step-has-only", guess = guess, count = count)
        }
        _ => msg!("step-has", guess = guess, count = count),
    }
}

/// How the digits that `guess` repeats are counted.
fn repeats(step: &Step, guess: Code, shape: Shape) -> Option<Message> {
    let copies = |digit| guess.digits().filter(|&other| other == digit).count() as u8;
    let repeated: Vec<u8> = (0..10).filter(|&digit| copies(digit) > 1).collect();
    match repeated[..] {
        [] => None,
        _ if shape.repeats() => (!step.at_most).then(|| msg!("step-repeats-at-most")),
        [digit] if step.count == Some(Count::Right) => Some(msg!(
            "step-repeat",
            digit = symbols::digit(digit),
            times = copies(digit),
            number = number(copies(digit))
        )),
        _ if step.count == Some(Count::Cows) => Some(msg!("step-repeats-cows")),
        _ => Some(msg!("step-repeats")),
    }
}

/// The answers that `step` cites.
pub fn clues(step: &Step, turns: &[Turn]) -> Option<Vec<Clue>> {
    (step.rows.iter())
        .map(|&row| Clue::of(*turns.get(row)?))
        .collect()
}
