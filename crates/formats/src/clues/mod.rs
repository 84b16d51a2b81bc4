//! The reader of clues, in the notations of paper, newspapers and other apps.
//!
//! [`find`] gives every guess of a text, with what is certain of its answer. [`read`] refuses a text
//! in which anything is not.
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
mod guesses;
mod padlock;
mod paste;
mod rows;
mod said;
mod tokens;
mod words;

pub use self::clue::Clue;
pub use self::columns::Column;
pub use self::error::{Cause, ClueError, MAX_CHARS, MAX_CLUES};
pub use self::paste::{Doubt, Paste, Reading, Row, code, find, model};

/// The clues as a link has them.
pub fn write(clues: &[Clue]) -> String {
    let each: Vec<String> = clues.iter().map(Clue::to_string).collect();
    each.join(",")
}

/// Reads only what [`write`] writes: one clue or more, all of one length.
pub fn parse(text: &str) -> Result<Vec<Clue>, ClueError> {
    let refuse = |cause| ClueError { line: None, cause };
    let each = text.split(',').take(MAX_CLUES + 1).map(str::parse);
    let clues: Vec<Clue> = each.collect::<Result<_, _>>().map_err(refuse)?;
    let first = clues[0].guess.length();
    let mut lengths = clues.iter().map(|clue| clue.guess.length());
    match lengths.find(|&found| found != first) {
        _ if clues.len() > MAX_CLUES => Err(refuse(Cause::TooMany)),
        Some(found) => Err(refuse(Cause::OtherLength {
            found,
            first,
            first_line: 1,
        })),
        None => Ok(clues),
    }
}

/// Reads a link's `clues`, which a person may have written in any notation that leaves no doubt.
pub fn read(text: &str) -> Result<Vec<Clue>, ClueError> {
    parse(text).or_else(|_| find(text)?.clues())
}
