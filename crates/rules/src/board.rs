use core::cmp::Ordering;

use crate::entry::{self, EntryError};
use crate::{Answer, Range, Shape, Turn, Value};

/// The secrets that a game can have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Board {
    /// Higher or Lower and Duel.
    Numbers(Range),
    /// Bulls and Cows.
    Codes(Shape),
}

/// Why a value cannot be a board's secret.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SecretError {
    /// It is not well-formed for this board.
    Entry(EntryError),
    /// It is below this least number.
    Below(i32),
    /// It is above this greatest number.
    Above(i32),
    /// It has a digit above this greatest one.
    DigitAbove(u8),
    /// It repeats a digit, and secrets here do not.
    RepeatsADigit,
}

impl Board {
    /// How many secrets there are.
    pub fn count(self) -> u32 {
        match self {
            Self::Numbers(range) => range.count(),
            Self::Codes(shape) => shape.count(),
        }
    }

    /// The secret at `index` in ascending order. `index` must be below [`Board::count`].
    pub fn nth(self, index: u32) -> Value {
        match self {
            Self::Numbers(range) => Value::Number(range.min().wrapping_add_unsigned(index)),
            Self::Codes(shape) => Value::Code(shape.nth(index)),
        }
    }

    /// Reads a typed guess. It is well-formed, but need not be a possible secret.
    pub fn read(self, text: &str) -> Result<Value, EntryError> {
        match self {
            Self::Numbers(range) => {
                let grouped = range.min() <= -1000 || range.max() >= 1000;
                entry::number(text, grouped).map(Value::Number)
            }
            Self::Codes(shape) => entry::code(text, shape.length()).map(Value::Code),
        }
    }

    /// Reads a typed secret.
    pub fn read_secret(self, text: &str) -> Result<Value, SecretError> {
        let secret = self.read(text).map_err(SecretError::Entry)?;
        self.check_secret(secret).map(|()| secret)
    }

    /// Whether `value` is of the right kind and size to be guessed here.
    pub fn is_guess(self, value: Value) -> bool {
        match (self, value) {
            (Self::Numbers(_), Value::Number(number)) => Range::new(number, number).is_some(),
            (Self::Codes(shape), Value::Code(code)) => code.length() == shape.length(),
            _ => false,
        }
    }

    /// Checks that `value` is one of this board's secrets.
    pub fn check_secret(self, value: Value) -> Result<(), SecretError> {
        match (self, value) {
            _ if !self.is_guess(value) => Err(SecretError::Entry(EntryError::Empty)),
            (Self::Numbers(range), Value::Number(number)) if number < range.min() => {
                Err(SecretError::Below(range.min()))
            }
            (Self::Numbers(range), Value::Number(number)) if number > range.max() => {
                Err(SecretError::Above(range.max()))
            }
            (Self::Codes(shape), Value::Code(code)) if code.digit_set() >> shape.digits() != 0 => {
                Err(SecretError::DigitAbove(shape.digits() - 1))
            }
            (Self::Codes(shape), Value::Code(code))
                if !shape.repeats() && code.repeats_a_digit() =>
            {
                Err(SecretError::RepeatsADigit)
            }
            _ => Ok(()),
        }
    }

    /// The answer to `guess`. A value of another game matches nothing.
    #[inline]
    pub fn answer(self, guess: Value, secret: Value) -> Answer {
        match (self, guess, secret) {
            (Self::Codes(shape), Value::Code(guess), Value::Code(secret)) => {
                shape.score(guess, secret)
            }
            (_, Value::Number(guess), Value::Number(secret)) => match guess.cmp(&secret) {
                Ordering::Less => Answer::Low,
                Ordering::Equal => Answer::Hit,
                Ordering::Greater => Answer::High,
            },
            _ => Answer::Score { bulls: 0, cows: 0 },
        }
    }

    /// Whether `secret` would have given this turn's answer.
    #[inline]
    pub fn fits(self, turn: Turn, secret: Value) -> bool {
        self.answer(turn.guess, secret) == turn.answer
    }

    /// The first of `turns` that rules `value` out as the secret.
    pub fn ruled_out_by(self, turns: &[Turn], value: Value) -> Option<usize> {
        turns.iter().position(|&turn| !self.fits(turn, value))
    }
}
