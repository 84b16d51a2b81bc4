//! What a text holds: its guesses, and as much of their answers as is certain.

use hunch_rules::{Code, Shape};

use super::columns::{self, Aside, Column};
use super::rows::{self, Found};
use super::said::Said;
use super::tokens::{self, Token};
use super::{Cause, Clue, ClueError, MAX_CHARS, MAX_CLUES};

/// The guesses that [`find`] found, in their order.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Paste {
    /// One or more.
    pub rows: Vec<Row>,
    /// How many lines with words or numbers belong to no row.
    pub skipped: usize,
    /// What [`Reading::Bare`] numbers stand for, or the line that puts that in doubt.
    pub columns: Result<[Column; 2], Doubt>,
}

/// A line that may be a heading, or the first of the rows that are unclear in themselves.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Doubt {
    /// Counted from 1.
    pub line: usize,
    /// As it was written.
    pub words: String,
}

/// A guess, with what the text says of it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Row {
    /// Counted from 1.
    pub line: usize,
    /// ASCII digits, or a capital for each colour. It may have a length that no game has.
    pub guess: String,
    /// Its answer as it was written.
    pub words: String,
    /// Its answer as it was read.
    pub reading: Reading,
}

/// How far an answer was understood.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reading {
    /// Its bulls and its cows, which may be more than the guess has places.
    Score([u8; 2]),
    /// Two numbers, which [`Paste::columns`] gives their meaning.
    Bare([u8; 2]),
    /// Not at all.
    Unread(Cause),
}

/// Finds every guess. Only a text with none, or one past a limit, is refused.
///
/// ```
/// use hunch_formats::clues::{self, Reading};
///
/// let paste = clues::find("Monday's game\n472 1A1B\n159 Pico").unwrap();
/// assert_eq!((paste.skipped, &paste.rows[0].reading), (1, &Reading::Score([1, 1])));
/// assert!(matches!(paste.rows[1].reading, Reading::Unread(_)));
/// assert_eq!(paste.rows[1].words, "Pico");
/// ```
pub fn find(text: &str) -> Result<Paste, ClueError> {
    find_in_lines(text).or_else(|error| {
        if error.cause != Cause::Empty {
            return Err(error);
        }
        // A web page's boxes may be copied with a line for each digit.
        let lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
        let end = |line: &str| if line.len() == 1 { " " } else { "\n" };
        let joined: String = lines.flat_map(|line| [line, end(line)]).collect();
        find_in_lines(&joined).map_err(|_| error)
    })
}

fn find_in_lines(text: &str) -> Result<Paste, ClueError> {
    let refuse = |line, cause| Err(ClueError { line, cause });
    if text.chars().nth(MAX_CHARS).is_some() {
        return refuse(None, Cause::TooLong);
    }
    let text = text.replace("\r\n", "\n");
    let written: Vec<&str> = text
        .split(['\n', '\r', '\u{85}', '\u{2028}', '\u{2029}'])
        .collect();
    let tokens =
        |has_swatches| Vec::from_iter(written.iter().map(|line| tokens::of(line, has_swatches)));
    let (mut lines, drawn) = (&tokens(false), tokens(true));
    let mut found = rows::find(lines);
    // `🟢🟡🟡` is an answer, unless the text makes more sense with such runs as its guesses.
    if drawn.iter().flatten().any(|token| token.is_drawn) {
        let other = rows::find(&drawn);
        if rows::beats(&other, &found) {
            (lines, found) = (&drawn, other);
        }
    }
    match found.get(MAX_CLUES) {
        Some(extra) => return refuse(Some(extra.guess.line + 1), Cause::TooMany),
        None if found.is_empty() => return refuse(None, Cause::Empty),
        None => {}
    }
    let is_in = |row: &Found, line| row.guess.line == line || row.below.contains(&line);
    let is_skipped =
        |&line: &usize| !lines[line].is_empty() && !found.iter().any(|row| is_in(row, line));
    let skipped: Vec<usize> = (0..lines.len()).filter(is_skipped).collect();
    Ok(Paste {
        rows: found
            .iter()
            .map(|row| Row::of(row, lines, &written))
            .collect(),
        skipped: skipped.len(),
        columns: order(&found, lines, &skipped).map_err(|line| Doubt {
            line: line + 1,
            words: written[line].trim().to_owned(),
        }),
    })
}

fn order(found: &[Found], lines: &[Vec<Token>], skipped: &[usize]) -> Result<[Column; 2], usize> {
    if let Some(row) = found
        .iter()
        .find(|row| matches!(row.said, Ok(Said::Unclear(_))))
    {
        return Err(row.guess.line);
    }
    let Some(first) = found
        .iter()
        .find(|row| matches!(row.said, Ok(Said::Bare(_))))
    else {
        return Ok(Column::USUAL);
    };
    let top = first.guess.line;
    let nearest = skipped.iter().rfind(|&&line| line < top);
    let aside = |line: usize, tokens| Aside {
        line,
        tokens,
        is_above: line < top,
        is_nearest: nearest == Some(&line),
    };
    // A heading may share the first row's line, or have been taken for a row itself.
    let unread = found
        .iter()
        .filter(|row| row.said.is_err() && row.guess.line < top);
    let others = unread.map(|row| Aside {
        is_above: false,
        ..aside(row.guess.line, row.tail)
    });
    let asides = skipped.iter().map(|&line| aside(line, &lines[line][..]));
    let asides: Vec<Aside> = others
        .chain([aside(top, first.lead)])
        .chain(asides)
        .collect();
    let is_table = !first
        .tail
        .first()
        .is_some_and(|count| count.gap.contains('='));
    columns::order(&asides, is_table)
}

impl Row {
    fn of(found: &Found, lines: &[Vec<Token>], written: &[&str]) -> Self {
        let (line, span) = (found.guess.line, &found.guess.tokens);
        let next = lines[line].get(span.end + found.tail.len());
        let end = next.map_or(written[line].len(), |next| next.span.start);
        let mut words = vec![written[line][lines[line][span.end - 1].span.end..end].trim()];
        words.extend(found.below.iter().map(|&below| written[below].trim()));
        let is_mark = |c: char| c.is_whitespace() || ":;,|=)]*`\"→".contains(c);
        let mut words = words
            .join(" ")
            .trim_start_matches(is_mark)
            .trim_end()
            .to_owned();
        if let (true, Some(lead)) = (words.is_empty(), found.lead.iter().find(|t| !t.is_number())) {
            let start = found.lead.first().unwrap_or(lead).span.start;
            words = written[line][start..end].trim().to_owned();
        }
        Self {
            line: line + 1,
            guess: found.guess.text.clone(),
            words,
            reading: match &found.said {
                Ok(Said::Score(score)) => Reading::Score(score.map(Option::unwrap_or_default)),
                Ok(Said::Bare(numbers) | Said::Unclear(numbers)) => Reading::Bare(*numbers),
                Err(cause) => Reading::Unread(cause.clone()),
            },
        }
    }
}

/// The index of the first of the `lengths` that is a game's, and is the most common.
pub fn model(lengths: &[usize]) -> Option<usize> {
    let is_a_game_s =
        |&at: &usize| u8::try_from(lengths[at]).is_ok_and(|n| Shape::LENGTHS.contains(&n));
    let peers = |&at: &usize| {
        lengths
            .iter()
            .filter(|&&other| other == lengths[at])
            .count()
    };
    (0..lengths.len())
        .rev()
        .filter(is_a_game_s)
        .max_by_key(peers)
}

impl Paste {
    /// The clues, or the first thing that is not certain.
    pub fn clues(&self) -> Result<Vec<Clue>, ClueError> {
        let refuse = |line, cause| ClueError {
            line: Some(line),
            cause,
        };
        let columns =
            (self.columns.as_ref()).map_err(|doubt| refuse(doubt.line, Cause::UnclearColumns))?;
        let lengths: Vec<usize> = self.rows.iter().map(|row| row.guess.len()).collect();
        let model = model(&lengths).map(|at| (lengths[at] as u8, self.rows[at].line));
        let clue = |row: &Row| {
            let digits: Option<Vec<u8>> = row
                .guess
                .chars()
                .map(|c| Some(c.to_digit(10)? as u8))
                .collect();
            let guess = code(&digits.ok_or(Cause::Colours)?, model)?;
            match &row.reading {
                Reading::Score(score) => Clue::checked(guess, *score),
                Reading::Bare(numbers) => Clue::checked(
                    guess,
                    Column::score(*columns, *numbers).ok_or(Cause::UnclearColumns)?,
                ),
                Reading::Unread(cause) => Err(cause.clone()),
            }
        };
        (self.rows.iter())
            .map(|row| clue(row).map_err(|cause| refuse(row.line, cause)))
            .collect()
    }
}

/// The guess with these digits, in a game whose [`model`] has this length and stands in this line.
pub fn code(digits: &[u8], model: Option<(u8, usize)>) -> Result<Code, Cause> {
    let code = Code::new(digits).filter(|code| Shape::LENGTHS.contains(&code.length()));
    let code = code.ok_or(Cause::Length(digits.len()))?;
    match model {
        Some((first, first_line)) if first != code.length() => Err(Cause::OtherLength {
            found: code.length(),
            first,
            first_line,
        }),
        _ => Ok(code),
    }
}
