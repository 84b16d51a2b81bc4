//! The one way in which a digit or a code gets into a sentence.

use hunch_rules::Code;

use crate::{Argument, all_of};

pub fn digit(digit: u8) -> Argument {
    Argument::Digits(vec![digit])
}

/// The highest digit of a game. For pegs, that is how many colours it has.
pub fn highest(digit: u8) -> Argument {
    Argument::Key(digit)
}

/// `1, 2 and 3`.
pub fn digits(digits: impl IntoIterator<Item = u8>) -> Argument {
    all_of(digits.into_iter().map(digit))
}

pub fn codes(codes: impl IntoIterator<Item = Code>) -> Argument {
    all_of(codes)
}
