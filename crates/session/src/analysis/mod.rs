//! The flow of Analyse. The rows are all that counts, and they give a position once none waits.

mod colours;
mod edit;

use hunch_formats::clues::{self, Cause, Clue, ClueError, Meaning, Part, Row};
use hunch_formats::{AnalyseLink, Fields, Pieces};
use hunch_rules::{Code, Shape};
use serde::{Deserialize, Serialize};

pub use edit::Edit;

/// All that Analyse's screen holds.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Worksheet {
    /// The game's digits, colours and repeats. It has no clues.
    pub game: AnalyseLink,
    /// Only those of the last paste have a line.
    pub rows: Vec<Row>,
    /// What the field for pastes holds. It counts for nothing until it is read.
    pub text: String,
    pub pasted: Option<Pasted>,
    /// Whether the player has yet to confirm the colours that a paste suggested.
    pub asks_colours: bool,
    /// The length of a guess, until the rows say.
    places: u8,
}

/// The last paste, which can be looked at and taken away.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pasted {
    pub text: String,
    pub heading: Option<String>,
    /// How many of its lines gave no new row.
    pub skipped: usize,
    game_before: AnalyseLink,
}

/// What the coach is asked about. The clues have the player's digits, which start at `from`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Given {
    pub shape: Shape,
    pub from: u8,
    pub clues: Vec<Clue>,
}

/// Why a row is no clue.
#[derive(Clone, Debug, PartialEq)]
pub enum Fault {
    /// Its guess has this, which is no digit or colour of the game.
    Stranger(String),
    Clue(Cause),
}

/// Why an edit changed nothing.
#[derive(Clone, Debug, PartialEq)]
pub enum Refusal {
    Clues(ClueError),
    /// The paste is in colours and the rows are in digits, or the other way round.
    OtherPieces,
}

/// Why there is no position yet.
#[derive(Clone, Debug, PartialEq)]
pub enum Wait {
    NoRows,
    /// The one question about a paste is open.
    Question,
    /// The first row that is no clue, and how many there are.
    Rows(usize, usize),
    /// Without repeats, the digits cannot fill this many places.
    TooFewDigits(u8),
}

impl Worksheet {
    /// The link's position, with what a `note` of this same address adds. Clues that cannot be read
    /// are left in the field for pastes, and the refusal says why.
    pub fn open(link: &AnalyseLink, note: &str) -> (Self, Option<Refusal>) {
        let bytes = Vec::from_iter(note.chars().map(|c| c as u8));
        let noted = postcard::from_bytes::<Self>(&bytes).ok();
        if let Some(sheet) = noted.filter(|sheet| sheet.link() == *link) {
            return (sheet, None);
        }
        let mut sheet = Self::new(link.clone());
        let text = std::mem::take(&mut sheet.game.clues);
        match clues::read(&text) {
            Ok(clues) => {
                let mut digits = clues.iter().flat_map(|clue| clue.guess.digits());
                if digits.any(|digit| digit >= link.digits) {
                    sheet.game.colours.clear();
                }
                for clue in clues {
                    sheet.add(clue.guess).parts = answer([clue.bulls, clue.cows]);
                }
            }
            // Up to version 0.3.0, the note had the text of rows that waited, in brackets.
            Err(_) if text.is_empty() => {
                let noted = Fields::parse(note);
                let text = noted.get("text").and_then(|text| text.strip_prefix('['));
                sheet.text = text.unwrap_or("").trim_end_matches(']').into();
            }
            Err(error) => return (Self { text, ..sheet }, Some(Refusal::Clues(error))),
        }
        (sheet, None)
    }

    fn new(game: AnalyseLink) -> Self {
        Self {
            game,
            rows: Vec::new(),
            text: String::new(),
            pasted: None,
            asks_colours: false,
            places: 4,
        }
    }

    /// All of it as a text for the tab's history, since the address holds no row that waits.
    pub fn note(&self) -> String {
        let bytes = postcard::to_allocvec(self).unwrap_or_default();
        bytes.into_iter().chain([b'.']).map(char::from).collect()
    }

    /// The address, which has no clues while anything waits.
    pub fn link(&self) -> AnalyseLink {
        let clues = self.given().map(|given| clues::write(&given.clues));
        AnalyseLink {
            clues: clues.unwrap_or_default(),
            ..self.game.clone()
        }
    }

    /// The length of most guesses, leaving out the one that is being changed.
    pub fn length(&self, but: Option<usize>) -> Option<usize> {
        let others = (0..self.rows.len()).filter(|&at| Some(at) != but);
        clues::usual_length(&Vec::from_iter(others.map(|at| self.rows[at].guess.len())))
    }

    /// What the board is drawn for. A guess may repeat, whether or not the secret does.
    pub fn board(&self, but: Option<usize>) -> Shape {
        let length = self.length(but).or(self.length(None));
        let length = length.map_or(self.places, |length| length as u8);
        Shape::new(length, self.game.from + self.game.digits, true).unwrap_or(Shape::CLASSIC)
    }

    /// The digit that a place of a guess holds.
    pub fn digit(&self, symbol: &str) -> Option<u8> {
        match self.game.pieces() {
            Pieces::Digits => symbol.parse().ok(),
            Pieces::Pegs => Some(self.game.colours.iter().position(|it| it == symbol)? as u8),
        }
    }

    pub fn guess(&self, row: &Row) -> Result<Code, Fault> {
        let digit = |it: &String| self.digit(it).ok_or_else(|| Fault::Stranger(it.clone()));
        let digits: Vec<u8> = row.guess.iter().map(digit).collect::<Result<_, _>>()?;
        clues::code(&digits, self.length(None)).map_err(Fault::Clue)
    }

    pub fn clue(&self, row: &Row) -> Result<Clue, Fault> {
        let guess = self.guess(row)?;
        let score = row.score().ok_or(Cause::NoAnswer);
        (score.and_then(|score| Clue::checked(guess, score))).map_err(Fault::Clue)
    }

    /// The labels that the question asks about, each with the first row that has it.
    pub fn asked(&self) -> Vec<(&Row, &Part)> {
        let mut asked = Vec::<(&Row, &Part)>::new();
        for row in &self.rows {
            for part in row.parts.iter().filter(|part| part.meaning.is_none()) {
                if asked.iter().all(|other| other.1.label != part.label) {
                    asked.push((row, part));
                }
            }
        }
        asked
    }

    /// What the first of the last paste's bare numbers was read as, if it can be swapped.
    pub fn first_column(&self) -> Option<Meaning> {
        let pasted = self.rows.iter().filter(|row| row.line > 0);
        let mut pairs = pasted.filter_map(|row| row.parts.first_chunk::<2>());
        let [first, second] = pairs.find(|two| two[0].column().is_some())?;
        let meanings = [first.meaning?, second.meaning?];
        (meanings.contains(&Meaning::Bulls) && meanings.contains(&Meaning::Cows))
            .then_some(meanings[0])
    }

    pub fn given(&self) -> Result<Given, Wait> {
        let all = Vec::from_iter(self.rows.iter().map(|row| self.clue(row).ok()));
        let clues = Vec::from_iter(all.iter().copied().flatten());
        if self.asks_colours || !self.asked().is_empty() {
            return Err(Wait::Question);
        } else if let Some(first) = all.iter().position(Option::is_none) {
            return Err(Wait::Rows(first, all.len() - clues.len()));
        }
        let (game, length) = (
            &self.game,
            clues.first().ok_or(Wait::NoRows)?.guess.length(),
        );
        let shape = Shape::new(length, game.digits, game.repeats);
        Ok(Given {
            shape: shape.map_err(|_| Wait::TooFewDigits(length))?,
            from: game.from,
            clues,
        })
    }

    fn symbols(&self, guess: Code) -> Vec<String> {
        let colour = |digit: u8| self.game.colours.get(usize::from(digit)).cloned();
        let symbol = |digit: u8| colour(digit).unwrap_or_else(|| digit.to_string());
        guess.digits().map(symbol).collect()
    }

    fn add(&mut self, guess: Code) -> &mut Row {
        let (guess, at) = (self.symbols(guess), self.rows.len());
        self.rows.push(Row {
            guess,
            ..Row::default()
        });
        &mut self.rows[at]
    }
}

fn answer([bulls, cows]: [u8; 2]) -> Vec<Part> {
    let parts = [(bulls, Meaning::Bulls), (cows, Meaning::Cows)];
    Vec::from(parts.map(|(count, meaning)| Part::new(count, "", Some(meaning))))
}

impl Given {
    /// The first guessed digit that the game does not have. The digits may be set wrongly.
    pub fn stray_digit(&self) -> Option<u8> {
        let mut guessed = self.clues.iter().flat_map(|clue| clue.guess.digits());
        guessed.find(|digit| !(self.from..self.from + self.shape.digits()).contains(digit))
    }
}
