//! How a comparison begins: by how much one guess is ahead, and what the two differ in.

use hunch_formats::clues::Clue;
use hunch_protocol::coach::Count;
use hunch_rules::Code;

use super::facts::place;
use super::premise::{amount, told};
use super::symbols;
use crate::{Message, all_of, msg};

/// Where the guesses differ in more than this, what they share is named instead.
const LISTED: usize = 2;

pub fn of(first: Clue, second: Clue, kind: Count) -> Vec<Message> {
    let (low, high) = if told(first, kind) > told(second, kind) {
        (second, first)
    } else {
        (first, second)
    };
    let gap = match told(high, kind) - told(low, kind) {
        0 => msg!(
            "compare-level",
            high = high.guess,
            low = low.guess,
            count = amount(told(low, kind), kind)
        ),
        gap => msg!(
            "compare-ahead",
            high = high.guess,
            low = low.guess,
            count = amount(gap, kind)
        ),
    };
    let difference = if kind == Count::Right { digits } else { places };
    vec![gap, difference(low.guess, high.guess)]
}

fn digits(low: Code, high: Code) -> Message {
    let beyond = |one: Code, other: Code| {
        let mut rest: Vec<u8> = one.digits().collect();
        for digit in other.digits() {
            rest.iter()
                .position(|&own| own == digit)
                .map(|at| rest.remove(at));
        }
        rest
    };
    let copies = |code: Code, digit| code.digits().filter(|&own| own == digit).count();
    let shared = (0..10).flat_map(|digit| vec![digit; copies(low, digit).min(copies(high, digit))]);
    match (beyond(low, high), beyond(high, low)) {
        (old, _) if old.len() > LISTED => {
            msg!("compare-shared-digits", digits = symbols::digits(shared))
        }
        (old, new) => msg!(
            "compare-digits",
            old = symbols::digits(old),
            new = symbols::digits(new)
        ),
    }
}

fn places(low: Code, high: Code) -> Message {
    let (same, other): (Vec<u8>, Vec<u8>) =
        (0..low.length()).partition(|&at| low.digit(at) == high.digit(at));
    match other.len() {
        ..=LISTED => msg!(
            "compare-places",
            places = all_of(other.into_iter().map(place))
        ),
        _ => msg!(
            "compare-shared-places",
            places = all_of(same.into_iter().map(place))
        ),
    }
}
