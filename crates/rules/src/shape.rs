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
    pub fn secrets(self) -> Secrets {
        Secrets {
            shape: self,
            next: Some([0; Code::MAX_LENGTH as usize]),
        }
    }

    /// The answer to `guess`.
    ///
    /// Where secrets cannot repeat a digit, each guessed digit is scored on its own. Where they
    /// can, each digit of the secret is matched once, as in Mastermind.
    #[inline]
    pub fn score(self, guess: Code, secret: Code) -> Answer {
        if guess == secret {
            return Answer::Hit;
        }
        let matched = if self.repeats {
            (guess.tallies() & secret.tallies()).count_ones() as u8
        } else {
            let present = secret.digit_set();
            guess.digits().map(|d| (present >> d & 1) as u8).sum()
        };
        let bulls = guess.bulls(secret);
        Answer::Score {
            bulls,
            cows: matched.saturating_sub(bulls),
        }
    }

    fn choices(self, place: u8) -> u32 {
        u32::from(self.digits - if self.repeats { 0 } else { place })
    }
}

/// The secrets of a [`Shape`] in ascending order.
#[derive(Clone, Debug)]
pub struct Secrets {
    shape: Shape,
    next: Option<[u8; Code::MAX_LENGTH as usize]>,
}

impl Iterator for Secrets {
    type Item = Code;

    fn next(&mut self) -> Option<Code> {
        loop {
            let odometer = &mut self.next.as_mut()?[..usize::from(self.shape.length)];
            let code = Code::pack(odometer);
            match odometer.iter().rposition(|d| d + 1 < self.shape.digits) {
                Some(place) => {
                    odometer[place] += 1;
                    odometer[place + 1..].fill(0);
                }
                None => self.next = None,
            }
            if self.shape.repeats || !code.repeats_a_digit() {
                return Some(code);
            }
        }
    }
}
