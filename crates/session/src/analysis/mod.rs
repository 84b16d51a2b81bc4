//! The flow of Analyse: a text becomes rows, and the rows become a link once nothing waits.

mod edit;
mod palette;
mod row;
mod save;

use hunch_formats::clues::{self, Clue, Column, Doubt, Paste, Reading};
use hunch_formats::{AnalyseLink, Fields, LinkError, Pieces};

pub use edit::Edit;
pub use palette::COLOURS;
pub use row::{Fault, Picks, Row};

/// All that Analyse's screen holds.
#[derive(Clone, Debug, PartialEq)]
pub struct Worksheet {
    /// The field for pastes. Analyse adds to it, and never takes from it.
    pub text: String,
    /// The field for a guess to add.
    pub entry: String,
    pub rows: Vec<Row>,
    /// What bare numbers stand for.
    pub columns: [Option<Column>; 2],
    /// The game's digits and repeats. It has no clues.
    pub game: AnalyseLink,
    /// Guesses are letters, and the address has `look=pegs`.
    pub is_pegs: bool,
    /// Whether the rows are open for correction. They stay so when the last one gets its answer.
    pub is_correcting: bool,
    /// Why the text or the link gave no rows.
    pub refusal: Option<LinkError>,
    /// Why the entry was not added.
    pub entry_fault: Option<Fault>,
    /// The text as it was last read, and what that gave.
    source: String,
    paste: Option<Paste>,
    next_key: u32,
}

/// Why there is no result yet.
#[derive(Clone, Debug, PartialEq)]
pub enum Wait {
    NoRows,
    Columns,
    /// This many rows lack an answer, or have a fault.
    Rows(usize),
    Colours,
    TooManyColours,
    /// Without repeats, the digits cannot fill this many places.
    TooFewDigits(u8),
}

impl Worksheet {
    /// What the address holds. The clues of a refused link are left in the field, to be mended.
    pub fn open(query: &str) -> Self {
        let mut sheet = Self {
            text: String::new(),
            entry: String::new(),
            rows: Vec::new(),
            columns: Column::USUAL.map(Some),
            game: AnalyseLink::new(Vec::new()),
            is_pegs: false,
            is_correcting: false,
            refusal: None,
            entry_fault: None,
            source: String::new(),
            paste: None,
            next_key: 0,
        };
        let fields = Fields::of_link(query).unwrap_or_else(|_| Fields::parse(query));
        match AnalyseLink::parse(query) {
            Ok(link) => sheet.take(
                link,
                fields
                    .get("look")
                    .is_some_and(|look| look.eq_ignore_ascii_case("pegs")),
            ),
            Err(error) => {
                fields
                    .get("clues")
                    .unwrap_or_default()
                    .clone_into(&mut sheet.text);
                sheet.refusal = Some(error);
            }
        }
        sheet
    }

    fn take(&mut self, link: AnalyseLink, wants_pegs: bool) {
        let has_colours = link.digits <= COLOURS && stray_digit(&link).is_none();
        self.is_pegs = wants_pegs && link.from == 0 && (has_colours || link.clues.is_empty());
        for clue in &link.clues {
            let guess = if self.is_pegs {
                palette::spell(clue.guess)
            } else {
                clue.guess.to_string()
            };
            self.text += &format!("{guess}={},{}\n", clue.bulls, clue.cows);
            self.push(None, guess, Some([Some(clue.bulls), Some(clue.cows)]));
        }
        self.source = self.text.clone();
        self.game = link;
        self.game.clues.clear();
    }

    fn push(&mut self, found: Option<clues::Row>, guess: String, picks: Option<Picks>) {
        let line = found
            .as_ref()
            .map_or_else(|| self.text.lines().count(), |row| row.line);
        self.rows.push(Row {
            key: self.next_key,
            guess,
            line,
            found,
            picks,
        });
        self.next_key += 1;
    }

    /// How many lines of the paste had no guess.
    pub fn skipped(&self) -> usize {
        self.paste.as_ref().map_or(0, |paste| paste.skipped)
    }

    /// Whether some row's answer rests on what the columns mean.
    pub fn has_columns(&self) -> bool {
        self.rows.iter().any(Row::is_bare)
    }

    /// The line that puts the columns in doubt.
    pub fn doubt(&self) -> Option<&Doubt> {
        self.paste.as_ref()?.columns.as_ref().err()
    }

    /// Whether a swap may not be enough: a line is in doubt, or the numbers are too large for bulls and cows.
    pub fn asks_columns(&self) -> bool {
        let is_too_large = |row: &clues::Row| matches!(row.reading, Reading::Bare([a, b]) if usize::from(a + b) > row.guess.len());
        self.doubt().is_some()
            || self
                .paste
                .iter()
                .flat_map(|paste| &paste.rows)
                .any(is_too_large)
    }

    /// The columns, once they are two different things.
    fn settled_columns(&self) -> Option<[Column; 2]> {
        let columns = [self.columns[0]?, self.columns[1]?];
        (columns[0] != columns[1]).then_some(columns)
    }

    /// The row's bulls and cows, as far as they are known.
    pub fn picks(&self, row: &Row) -> Picks {
        row.picks(self.settled_columns())
    }

    /// Each letter with the colour that it was taken for, in the order of the colours.
    pub fn palette(&self) -> Vec<(char, u8)> {
        let letters = self.rows.iter().flat_map(|row| row.guess.chars());
        palette::of(letters.filter(|_| self.is_pegs), self.game.digits)
    }

    /// How many colours the game has, once that is chosen and is enough for its letters.
    pub fn colours(&self) -> Option<u8> {
        let count = self.game.digits;
        (count <= COLOURS && self.palette().len() <= count.into()).then_some(count)
    }

    /// Each row's clue, or its fault. A row that lacks only its answer has neither.
    pub fn clues(&self) -> Vec<Result<Option<Clue>, Fault>> {
        let palette = self.is_pegs.then(|| self.palette());
        let model = row::model(&self.rows);
        let clue = |row: &Row| row::clue(&row.guess, self.picks(row), palette.as_deref(), model);
        self.rows.iter().map(clue).collect()
    }

    /// The position, once every row has its answer.
    pub fn link(&self) -> Result<AnalyseLink, Wait> {
        let mut link = self.game.clone();
        link.clues = self.clues().into_iter().flatten().flatten().collect();
        Err(match self.rows.len() - link.clues.len() {
            _ if self.rows.is_empty() => Wait::NoRows,
            _ if self.palette().len() > COLOURS.into() => Wait::TooManyColours,
            _ if self.has_columns() && self.settled_columns().is_none() => Wait::Columns,
            waiting @ 1.. => Wait::Rows(waiting),
            _ if self.is_pegs && self.colours().is_none() => Wait::Colours,
            _ if link.shape().is_none() => Wait::TooFewDigits(link.clues[0].guess.length()),
            _ => return Ok(link),
        })
    }

    /// The address, which has no `clues` while anything waits.
    pub fn query(&self) -> String {
        let mut fields = Fields::parse(&self.link().as_ref().unwrap_or(&self.game).query());
        self.pieces().write(&mut fields);
        fields.encode()
    }

    pub fn pieces(&self) -> Pieces {
        if self.is_pegs {
            Pieces::Pegs
        } else {
            Pieces::Digits
        }
    }
}

/// The first guessed digit that the game does not have. It may mean that the digits are set wrongly.
pub fn stray_digit(link: &AnalyseLink) -> Option<u8> {
    let mut guessed = link.clues.iter().flat_map(|clue| clue.guess.digits());
    guessed.find(|digit| !(link.from..link.from + link.digits).contains(digit))
}
