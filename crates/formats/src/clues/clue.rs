use std::fmt;
use std::str::FromStr;

use hunch_rules::{Answer, Code, Shape, Turn, Value};
use serde::{Deserialize, Serialize};

use super::Cause;

/// A guess with its bulls and cows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clue {
    /// What was guessed.
    pub guess: Code,
    /// Digits in the right place.
    pub bulls: u8,
    /// Digits in another place.
    pub cows: u8,
}

impl Clue {
    /// The clue with these bulls and cows, unless the guess has too few places for them.
    pub fn checked(guess: Code, [bulls, cows]: [u8; 2]) -> Result<Self, Cause> {
        let (right, length) = (bulls.saturating_add(cows), guess.length());
        if right > length {
            return Err(Cause::TooManyRight { right, length });
        }
        Ok(Self { guess, bulls, cows })
    }

    /// The clue that a turn of Bulls and Cows is.
    pub fn of(turn: Turn) -> Option<Self> {
        let (guess, bulls, cows) = match (turn.guess, turn.answer) {
            (Value::Code(guess), Answer::Score { bulls, cows }) => (guess, bulls, cows),
            (Value::Code(guess), Answer::Hit) => (guess, guess.length(), 0),
            _ => return None,
        };
        Some(Self { guess, bulls, cows })
    }

    /// The turn that it is.
    pub fn turn(self) -> Turn {
        let Self { guess, bulls, cows } = self;
        let is_hit = bulls == guess.length();
        Turn {
            guess: Value::Code(guess),
            answer: if is_hit {
                Answer::Hit
            } else {
                Answer::Score { bulls, cows }
            },
        }
    }
}

/// As a link has it: `1234-0-1`.
impl fmt::Display for Clue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}-{}", self.guess, self.bulls, self.cows)
    }
}

/// Reads only what [`Display`](fmt::Display) writes.
impl FromStr for Clue {
    type Err = Cause;

    fn from_str(text: &str) -> Result<Self, Cause> {
        let [guess @ .., b'-', bulls, b'-', cows] = text.as_bytes() else {
            return Err(Cause::NoAnswer);
        };
        let digit = |byte: &u8| byte.wrapping_sub(b'0');
        let digits: Vec<u8> = guess.iter().map(digit).collect();
        Self::checked(code(&digits, None)?, [digit(bulls), digit(cows)])
    }
}

/// The guess with these digits, in a game whose other guesses have the `usual` length.
pub fn code(digits: &[u8], usual: Option<usize>) -> Result<Code, Cause> {
    let found = digits.len();
    let code = Code::new(digits).filter(|_| is_a_length(found));
    match usual.filter(|&usual| usual != found) {
        Some(usual) => Err(Cause::OtherLength { found, usual }),
        None => code.ok_or(Cause::Length(found)),
    }
}

/// The most common of the `lengths` that a game can have. The first one wins a tie.
pub fn usual_length(lengths: &[usize]) -> Option<usize> {
    let peers = |length: &usize| lengths.iter().filter(|&other| other == length).count();
    let last_to_first = lengths.iter().rev().copied();
    last_to_first.filter(|&n| is_a_length(n)).max_by_key(peers)
}

pub fn is_a_length(length: usize) -> bool {
    u8::try_from(length).is_ok_and(|length| Shape::LENGTHS.contains(&length))
}
