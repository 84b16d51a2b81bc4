//! The errors as a programmer reads them. What a player reads is worded elsewhere.

use core::error::Error;
use core::fmt::{Display, Formatter, Result};

use crate::entry::{EntryError, MAX_CHARS};
use crate::{Doubt, MoveError, Range, SecretError, Shape, ShapeError};

impl Display for EntryError {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        match self {
            Self::Empty => f.write_str("no digits"),
            Self::TooLong => write!(f, "more than {MAX_CHARS} characters"),
            Self::NotADigit(c) => write!(f, "{c:?} is not a digit"),
            Self::Misplaced(c) => write!(f, "{c:?} is out of place"),
            Self::Fraction => f.write_str("not a whole number"),
            Self::Split => f.write_str("the digits are split, but not into thousands"),
            Self::TooLarge => write!(f, "further from zero than {}", Range::LIMIT),
            Self::Length { typed, needed } => write!(f, "needs {needed} digits, not {typed}"),
        }
    }
}

impl Display for SecretError {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        match self {
            Self::Entry(error) => error.fmt(f),
            Self::Below(least) => write!(f, "less than {least}"),
            Self::Above(most) => write!(f, "greater than {most}"),
            Self::DigitAbove(most) => write!(f, "has a digit greater than {most}"),
            Self::RepeatsADigit => f.write_str("repeats a digit"),
        }
    }
}

impl Display for ShapeError {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        let (what, allowed) = match self {
            Self::Length => ("places", Shape::LENGTHS),
            Self::Digits => ("digits", Shape::DIGITS),
            Self::TooFewDigits => return f.write_str("too few digits to fill the places"),
        };
        let (least, most) = allowed.into_inner();
        write!(f, "a game has {least} to {most} {what}")
    }
}

impl Display for Doubt {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        match self {
            Self::NoSecret(error) => error.fmt(f),
            Self::Tried(index) => write!(f, "already tried as guess {}", index + 1),
            Self::RuledOut(index) => write!(f, "ruled out by answer {}", index + 1),
        }
    }
}

impl Display for MoveError {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        match self {
            Self::OutOfTurn => f.write_str("the move has no place in the round now"),
            Self::Strict(doubt) => write!(f, "strict play refuses the guess: {doubt}"),
            Self::ImpossibleAnswer => f.write_str("no secret gives that answer to that guess"),
        }
    }
}

impl Error for EntryError {}
impl Error for SecretError {}
impl Error for ShapeError {}
impl Error for Doubt {}
impl Error for MoveError {}
