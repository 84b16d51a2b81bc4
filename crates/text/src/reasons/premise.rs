//! How a step begins: what its guesses were told, or what the game says.

use hunch_formats::clues::Clue;
use hunch_protocol::coach::{Count, Step};
use hunch_rules::{Code, Shape};

use super::facts::{number, place};
use crate::{Message, all_of, msg};

/// Longer lists of digits or places are pointed at, and not read out.
const LISTED: usize = 2;

/// `clues` are those of the step's rows.
pub fn of(step: &Step, clues: &[Clue], shape: Shape) -> Vec<Message> {
    let length = || number(shape.length());
    match (step.count, clues) {
        (Some(count), &[first, second]) => vec![
            both(first, second, count),
            difference(first.guess, second.guess, count),
        ],
        (Some(count), &[clue]) => {
            let repeats = repeats(step, clue.guess, shape)
                .filter(|_| count == Count::Right && told(clue, count) > 0);
            [answer(step, clue, count)]
                .into_iter()
                .chain(repeats)
                .collect()
        }
        (Some(Count::Length), _) if step.at_most => {
            vec![msg!("step-code-has-only", number = length())]
        }
        (Some(Count::Length), _) => vec![msg!("step-code-needs", number = length())],
        (Some(Count::Place(at)), _) if step.gives.is_empty() => {
            vec![msg!("step-place-has-none", place = place(at))]
        }
        (Some(Count::Place(at)), _) => vec![msg!("step-place-has-one", place = place(at))],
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

pub fn amount(clue: Clue, kind: Count) -> Message {
    let count = told(clue, kind);
    let number = number(count);
    match kind {
        Count::Bulls => msg!("count-bulls", count = count, number = number),
        Count::Cows => msg!("count-cows", count = count, number = number),
        _ => msg!("count-right", count = count, number = number),
    }
}

fn answer(step: &Step, clue: Clue, count: Count) -> Message {
    let guess = clue.guess;
    match (told(clue, count), count) {
        (0, Count::Right) => msg!("step-has-nothing", guess = guess),
        (1.., _) if step.at_most => {
            msg!("step-has-only", guess = guess, count = amount(clue, count))
        }
        _ => msg!("step-has", guess = guess, count = amount(clue, count)),
    }
}

fn copies(guess: Code, digit: u8) -> usize {
    guess.digits().filter(|&other| other == digit).count()
}

/// How the digits that `guess` repeats are counted.
fn repeats(step: &Step, guess: Code, shape: Shape) -> Option<Message> {
    let repeated: Vec<u8> = (0..10).filter(|&digit| copies(guess, digit) > 1).collect();
    match repeated[..] {
        [] => None,
        _ if shape.repeats() => (!step.at_most).then(|| msg!("step-repeats-at-most")),
        [digit] => {
            let times = copies(guess, digit) as u8;
            Some(msg!(
                "step-repeat",
                digit = digit,
                times = times,
                number = number(times)
            ))
        }
        _ => Some(msg!("step-repeats")),
    }
}

pub fn both(first: Clue, second: Clue, count: Count) -> Message {
    let other = number(told(second, count));
    msg!(
        "step-two",
        first = first.guess,
        count = amount(first, count),
        second = second.guess,
        other = other
    )
}

fn difference(first: Code, second: Code, count: Count) -> Message {
    if count == Count::Right {
        let beyond = |one: Code, other: Code| -> Vec<u8> {
            let extra =
                |digit| vec![digit; copies(one, digit).saturating_sub(copies(other, digit))];
            (0..10).flat_map(extra).collect()
        };
        return match (beyond(first, second), beyond(second, first)) {
            (old, _) if old.len() > LISTED => msg!("step-swapped-many"),
            (old, new) => msg!("step-swapped", old = all_of(old), new = all_of(new)),
        };
    }
    let places = (0..first.length()).filter(|&at| first.digit(at) != second.digit(at));
    match places.map(place).collect::<Vec<Message>>() {
        places if places.len() > LISTED => msg!("step-differ-many"),
        places => msg!("step-differ", places = all_of(places)),
    }
}
