//! Clues as Hunch writes them, and the reader of those that people paste.
//!
//! [`find`] gives every guess of a text, with the counts and labels of its answer. [`read`] refuses
//! a text in which anything would have to be asked.
//!
//! ```
//! use hunch_formats::clues;
//!
//! let read = clues::read("1. 1234 0A1B\n2. 5678: 3 cows").unwrap();
//! assert_eq!(clues::write(&read), "1234-0-1,5678-0-3");
//! ```

mod answer;
mod clue;
mod columns;
mod error;
mod found;
mod guesses;
mod labels;
mod paste;
mod rows;
mod sifting;
mod tokens;
mod words;

pub use self::clue::{Clue, code, usual_length};
pub use self::error::{Cause, ClueError, MAX_CHARS, MAX_CLUES};
pub use self::labels::{Meaning, Part, Row};
pub use self::paste::{Paste, find};

/// The clues as a link has them.
pub fn write(clues: &[Clue]) -> String {
    let each: Vec<String> = clues.iter().map(Clue::to_string).collect();
    each.join(",")
}

/// Reads only what [`write()`] writes: one clue or more, all of one length.
pub fn parse(text: &str) -> Result<Vec<Clue>, ClueError> {
    let each = text.split(',').take(MAX_CLUES + 1).map(str::parse);
    let clues: Vec<Clue> = each.collect::<Result<_, _>>()?;
    let length = |clue: &Clue| usize::from(clue.guess.length());
    let usual = length(&clues[0]);
    match clues.iter().map(length).find(|&found| found != usual) {
        _ if clues.len() > MAX_CLUES => Err(Cause::TooMany.into()),
        Some(found) => Err(Cause::OtherLength { found, usual }.into()),
        None => Ok(clues),
    }
}

/// Reads a link's `clues`, which a person may have written in any notation that leaves no doubt.
pub fn read(text: &str) -> Result<Vec<Clue>, ClueError> {
    parse(text).or_else(|_| find(text)?.clues())
}
