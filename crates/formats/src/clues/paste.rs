//! What a text holds: its guesses, and as much of their answers as is certain.

use super::found::Found;
use super::tokens::{self, quote};
use super::{Cause, Clue, ClueError, MAX_CHARS, MAX_CLUES, Meaning, Row};
use super::{code, columns, labels, rows, usual_length};

/// What [`find`] found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Paste {
    /// One or more, in their order.
    pub rows: Vec<Row>,
    /// How many lines with words or numbers belong to no row.
    pub skipped: usize,
    /// The line that puts the order of bare numbers in doubt, as it was written.
    pub heading: Option<String>,
}

/// Finds every guess. Only a text with none, or one past a limit, is refused.
///
/// ```
/// let paste = hunch_formats::clues::find("Monday's game\n472 1A1B\n159 Pico").unwrap();
/// assert_eq!((paste.skipped, paste.rows[0].score()), (1, Some([1, 1])));
/// assert_eq!((&*paste.rows[1].words, paste.rows[1].score()), ("159 Pico", None));
/// ```
pub fn find(text: &str) -> Result<Paste, ClueError> {
    if text.chars().nth(MAX_CHARS).is_some() {
        return Err(Cause::TooLong.into());
    }
    let paste = find_in_lines(text).or_else(|_| {
        // A web page's boxes may be copied with a line for each digit.
        let lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
        let end = |line: &str| if line.len() == 1 { " " } else { "\n" };
        find_in_lines(&String::from_iter(lines.flat_map(|line| [line, end(line)])))
    });
    Ok(paste?)
}

fn find_in_lines(text: &str) -> Result<Paste, Cause> {
    let text = text.replace("\r\n", "\n");
    let lines = text.split(['\n', '\r', '\u{85}', '\u{2028}', '\u{2029}']);
    let lines = Vec::from_iter(lines.map(tokens::of));
    let found = rows::find(&lines)?;
    match found.len() {
        0 => return Err(Cause::Empty),
        1..=MAX_CLUES => {}
        _ => return Err(Cause::TooMany),
    }
    let is_skipped = |&line: &usize| !found.iter().any(|row| row.stands_on(line));
    let skipped = (0..lines.len()).filter(|&line| !lines[line].is_empty());
    let skipped = Vec::from_iter(skipped.filter(is_skipped));
    let headings = columns::headings(&found, &lines, &skipped);
    let row = |row: &Found| {
        let own = &lines[row.line][row.span.start..][..row.own.len() + row.tail.len()];
        let below = row.below.iter().map(|&line| quote(&lines[line]));
        Row {
            line: row.line + 1,
            words: Vec::from_iter([quote(own)].into_iter().chain(below)).join("\n"),
            guess: row.guess.clone(),
            parts: row.parts.clone(),
        }
    };
    let mut rows = Vec::from_iter(found.iter().map(row));
    labels::settle(&mut rows);
    let known = headings.as_deref().unwrap_or_default();
    for row in &mut rows {
        let heading = known.iter().rfind(|it| it.0 < row.line).or(known.first());
        for part in &mut row.parts {
            if let (Some(column @ 1..), Some(&(_, [first, second]))) = (part.column(), heading) {
                part.meaning = Some([first, second, Meaning::Nothing][usize::from(column) - 1]);
            }
        }
    }
    Ok(Paste {
        rows,
        skipped: skipped.len(),
        heading: headings.err().flatten().map(|line| quote(&lines[line])),
    })
}

impl Paste {
    /// The clues, or the first thing that is not certain.
    pub fn clues(&self) -> Result<Vec<Clue>, ClueError> {
        let usual = usual_length(&Vec::from_iter(self.rows.iter().map(|row| row.guess.len())));
        let clue = |row: &Row| {
            let digits: Result<Vec<u8>, _> = row.guess.iter().map(|digit| digit.parse()).collect();
            let guess = code(&digits.map_err(|_| Cause::NotDigits)?, usual)?;
            Clue::checked(guess, row.score().ok_or(Cause::NoAnswer)?)
        };
        let in_line = |row: &Row| {
            clue(row).map_err(|cause| ClueError {
                line: Some(row.line),
                cause,
            })
        };
        self.rows.iter().map(in_line).collect()
    }
}
