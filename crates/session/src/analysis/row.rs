//! A guess and its answer, as they were found and as the player has corrected them.

use hunch_formats::clues::{self, Cause, Clue, Column, Reading};
use hunch_rules::entry;

/// Bulls and cows, as far as they are known.
pub type Picks = [Option<u8>; 2];

#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    /// No other row of its worksheet ever has it.
    pub key: u32,
    /// As it stands in its field.
    pub guess: String,
    /// Its line in the text, counted from 1.
    pub line: usize,
    pub found: Option<clues::Row>,
    /// The player's, which go before the reader's.
    pub(super) picks: Option<Picks>,
}

/// Why a guess and its answer are no clue.
#[derive(Clone, Debug, PartialEq)]
pub enum Fault {
    NoGuess,
    NotDigits,
    /// In pegs, it is not as many letters as the others.
    NotLetters,
    Clue(Cause),
}

impl Row {
    fn reading(&self) -> Option<&Reading> {
        self.found.as_ref().map(|found| &found.reading)
    }

    pub(super) fn is_bare(&self) -> bool {
        self.picks.is_none() && matches!(self.reading(), Some(Reading::Bare(_)))
    }

    /// Whether its first digit may be the number of its turn.
    pub fn may_be_numbered(&self) -> bool {
        let is_as_found = self
            .found
            .as_ref()
            .is_some_and(|found| found.guess == self.guess);
        is_as_found
            && self.picks.is_none()
            && self.reading() == Some(&Reading::Unread(Cause::UnclearGuess))
    }

    pub(super) fn picks(&self, columns: Option<[Column; 2]>) -> Picks {
        let read = match self.reading() {
            Some(Reading::Score(score)) => Some(*score),
            Some(Reading::Bare(numbers)) => columns.and_then(|all| Column::score(all, *numbers)),
            _ => None,
        };
        self.picks
            .or(read.map(|score| score.map(Some)))
            .unwrap_or_default()
    }
}

pub fn symbols(guess: &str) -> impl Iterator<Item = char> {
    guess.chars().filter(|c| c.is_alphanumeric())
}

/// The length that most guesses have, and the line of the first of them.
pub fn model(rows: &[Row]) -> Option<(u8, usize)> {
    let lengths: Vec<usize> = rows.iter().map(|row| symbols(&row.guess).count()).collect();
    clues::model(&lengths).map(|at| (lengths[at] as u8, rows[at].line))
}

/// With a `palette`, the guess is in letters.
pub fn clue(
    guess: &str,
    picks: Picks,
    palette: Option<&[(char, u8)]>,
    model: Option<(u8, usize)>,
) -> Result<Option<Clue>, Fault> {
    let digit = |symbol: char| match palette {
        Some(palette) => {
            let entry = palette
                .iter()
                .find(|entry| entry.0 == symbol.to_ascii_uppercase());
            // More colours than there are digits is the whole worksheet's fault, and not this row's.
            entry.map(|entry| entry.1.min(9)).ok_or(Fault::NotLetters)
        }
        None => (entry::number(symbol.encode_utf8(&mut [0; 4]), false))
            .map(|digit| digit as u8)
            .map_err(|_| Fault::NotDigits),
    };
    let digits = symbols(guess).map(digit).collect::<Result<Vec<u8>, _>>()?;
    let guess = clues::code(&digits, model).map_err(|cause| match palette {
        _ if digits.is_empty() => Fault::NoGuess,
        Some(_) => Fault::NotLetters,
        None => Fault::Clue(cause),
    })?;
    let score = picks[0].zip(picks[1]);
    (score
        .map(|score| Clue::checked(guess, score.into()))
        .transpose())
    .map_err(Fault::Clue)
}
