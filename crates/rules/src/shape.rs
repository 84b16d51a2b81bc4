use alloc::vec;
use alloc::vec::Vec;
use core::ops::RangeInclusive;

use crate::{Answer, Code};

/// The size of a game of Bulls and Cows.
///
/// ```
/// use hunch_rules::{Answer, Code, Shape};
///
/// let (guess, secret) = (Code::new(&[1, 1, 1, 1]).unwrap(), Code::new(&[1, 2, 3, 4]).unwrap());
/// assert_eq!(Shape::CLASSIC.score(guess, secret), Answer::Score { bulls: 1, cows: 3 });
///
/// let mastermind = Shape::new(4, 6, true).unwrap();
/// assert_eq!(mastermind.score(guess, secret), Answer::Score { bulls: 1, cows: 0 });
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(
    feature = "serde",
    serde(try_from = "crate::wire::Size", into = "crate::wire::Size")
)]
pub struct Shape {
    length: u8,
    digits: u8,
    repeats: bool,
}

/// Why there is no such [`Shape`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ShapeError {
    /// The length is outside [`Shape::LENGTHS`].
    Length,
    /// The number of digits is outside [`Shape::DIGITS`].
    Digits,
    /// Without repeats, there are too few digits to fill the places.
    TooFewDigits,
}

impl Shape {
    /// Four different digits out of ten.
    pub const CLASSIC: Self = Self {
        length: 4,
        digits: 10,
        repeats: false,
    };
    /// The numbers of places that a game can have.
    pub const LENGTHS: RangeInclusive<u8> = 3..=Code::MAX_LENGTH;
    /// The numbers of digits that a game can have.
    pub const DIGITS: RangeInclusive<u8> = 2..=10;

    /// A game of `length` places, with the digits from 0 to `digits - 1`.
    pub fn new(length: u8, digits: u8, repeats: bool) -> Result<Self, ShapeError> {
        if !Self::LENGTHS.contains(&length) {
            Err(ShapeError::Length)
        } else if !Self::DIGITS.contains(&digits) {
            Err(ShapeError::Digits)
        } else if !repeats && digits < length {
            Err(ShapeError::TooFewDigits)
        } else {
            Ok(Self {
                length,
                digits,
                repeats,
            })
        }
    }

    /// The number of places.
    pub const fn length(self) -> u8 {
        self.length
    }

    /// The number of digits, counted from 0.
    pub const fn digits(self) -> u8 {
        self.digits
    }

    /// Whether a secret may repeat a digit.
    pub const fn repeats(self) -> bool {
        self.repeats
    }

    /// How many secrets there are.
    pub fn count(self) -> u32 {
        (0..self.length).map(|place| self.choices(place)).product()
    }

    /// The secret at `index` in ascending order. `index` must be below [`Shape::count`].
    pub fn nth(self, mut index: u32) -> Code {
        let mut digits = [0; Code::MAX_LENGTH as usize];
        let mut taken = 0u16;
        let mut per_choice = self.count();
        for place in 0..self.length {
            per_choice /= self.choices(place);
            let digit = (0..self.digits)
                .filter(|digit| self.repeats || taken >> digit & 1 == 0)
                .nth((index / per_choice) as usize)
                .unwrap_or(0);
            digits[usize::from(place)] = digit;
            taken |= 1 << digit;
            index %= per_choice;
        }
        Code::pack(&digits[..usize::from(self.length)])
    }

    /// Every secret in ascending order.
    pub fn secrets(self) -> impl Iterator<Item = Code> + Clone {
        self.secrets_without(0).into_iter()
    }

    /// Fewer secrets, which between them give `guess` every answer that it can get. The digits that
    /// it lacks all score alike, so only enough of them to fill a secret are used.
    pub(crate) fn secrets_answering(self, guess: Code) -> Vec<Code> {
        let mut spare = !guess.digit_set();
        for _ in 0..if self.repeats { 1 } else { self.length } {
            spare &= spare - 1;
        }
        self.secrets_without(spare)
    }

    fn secrets_without(self, digit_set: u16) -> Vec<Code> {
        let mut codes = vec![Code::pack(&[])];
        for place in 0..self.length {
            let mut longer = Vec::with_capacity(codes.len() * self.choices(place) as usize);
            for start in codes {
                let taken = if self.repeats { 0 } else { start.digit_set() };
                for digit in 0..self.digits {
                    if (taken | digit_set) >> digit & 1 == 0 {
                        longer.push(start.followed_by(digit));
                    }
                }
            }
            codes = longer;
        }
        codes
    }

    /// The answer to `guess`.
    ///
    /// Where secrets cannot repeat a digit, each guessed digit is scored on its own. Where they
    /// can, each digit of the secret is matched once, as in Mastermind.
    pub fn score(self, guess: Code, secret: Code) -> Answer {
        self.scorer(guess)(secret)
    }

    /// Scores `guess` against many secrets. In ascending order most differ from the one before only
    /// in their last place, so what the other places matched is kept.
    pub(crate) fn scorer(self, guess: Code) -> impl FnMut(Code) -> Answer {
        // A secret's digit takes one of the guess's copies of it, or all where it is the only one.
        let take = move |(unmatched, matched): (u64, u8), digit: u8| {
            let copies = unmatched >> (4 * digit) & 0xF;
            let taken = if self.repeats {
                u64::from(copies > 0)
            } else {
                copies
            };
            (unmatched - (taken << (4 * digit)), matched + taken as u8)
        };
        let untouched = (guess.counts(), 0);
        let (mut known_start, mut after_start) = (Code::pack(&[]), untouched);
        move |secret| {
            if guess == secret {
                return Answer::Hit;
            }
            let (start, last) = secret.split_last();
            if start != known_start {
                (known_start, after_start) = (start, start.digits().fold(untouched, take));
            }
            let matched = take(after_start, last).1;
            let bulls = guess.bulls(secret);
            Answer::Score {
                bulls,
                cows: matched.saturating_sub(bulls),
            }
        }
    }

    fn choices(self, place: u8) -> u32 {
        u32::from(self.digits - if self.repeats { 0 } else { place })
    }
}
