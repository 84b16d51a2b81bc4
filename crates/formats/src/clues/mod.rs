//! The reader of clues, in the notations of paper, newspapers and other apps.
//!
//! ```
//! use hunch_formats::clues;
//!
//! let read = clues::read("1. 1234 0A1B\n2. 5678: 3 cows").unwrap();
//! assert_eq!(clues::write(&read), "1234-0-1,5678-0-3");
//! ```

mod error;
mod line;
mod notation;
mod tokens;

use std::fmt;

use hunch_rules::{Answer, Code, Turn, Value};
use serde::{Deserialize, Serialize};

pub use self::error::{Cause, ClueError};
use self::line::Line;
use self::notation::Notation;

/// The most clues in a text.
pub const MAX_CLUES: usize = 100;
/// The most characters in a text.
pub const MAX_CHARS: usize = 10_000;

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

/// The clues as a link has them.
pub fn write(clues: &[Clue]) -> String {
    let each: Vec<String> = clues.iter().map(Clue::to_string).collect();
    each.join(",")
}

/// Reads one clue or more, all of one length. Lines with no digit are headings.
pub fn read(text: &str) -> Result<Vec<Clue>, ClueError> {
    let whole = |cause| ClueError { line: None, cause };
    if text.chars().nth(MAX_CHARS).is_some() {
        return Err(whole(Cause::TooLong));
    }
    let text = text.replace("\r\n", "\n");
    let lines = text.split(['\n', '\r', '\u{85}', '\u{2028}', '\u{2029}']);
    let lines: Vec<_> = lines.map(tokens::of).collect();
    let notation = Notation::of(&lines);
    let (mut clues, mut first_line) = (Vec::<Clue>::new(), 0);
    for (number, tokens) in (1..).zip(&lines) {
        let here = |cause| ClueError {
            line: Some(number),
            cause,
        };
        let mut line = Line::new(tokens, notation);
        while let Some(clue) = line.next_clue(&clues).map_err(here)? {
            let found = clue.guess.length();
            match clues.first().map(|first| first.guess.length()) {
                None => first_line = number,
                Some(first) if first != found => {
                    return Err(here(Cause::OtherLength {
                        found,
                        first,
                        first_line,
                    }));
                }
                Some(_) if clues.len() == MAX_CLUES => return Err(here(Cause::TooMany)),
                Some(_) => {}
            }
            clues.push(clue);
        }
    }
    if clues.is_empty() {
        Err(whole(Cause::Empty))
    } else {
        Ok(clues)
    }
}
