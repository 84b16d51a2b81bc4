//! The reader of clues, in the notations of paper, newspapers and other apps.
//!
//! ```
//! use hunch_formats::clues;
//!
//! let read = clues::read("1. 1234 0A1B\n2. 5678: 3 cows").unwrap();
//! assert_eq!(clues::write(&read), "1234-0-1,5678-0-3");
//! ```

mod clue;
mod error;
mod line;
mod notation;
mod tokens;

pub use self::clue::Clue;
pub use self::error::{Cause, ClueError, MAX_CHARS, MAX_CLUES};
use self::line::Line;
use self::notation::Notation;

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
