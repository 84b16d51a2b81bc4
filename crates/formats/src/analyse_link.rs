use serde::{Deserialize, Serialize};

use crate::puzzle_link::OF_GUESSING;
use crate::{Fields, LinkError, Pieces, Problem};

/// What `mode=analyse` asks for: a position of a game from anywhere.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct AnalyseLink {
    /// The clues as they were written, for [`clues::read`](crate::clues::read). It may be empty.
    pub clues: String,
    /// How many digits or colours the game has.
    pub digits: u8,
    /// Whether its secret may repeat one.
    pub repeats: bool,
    /// Its lowest digit: 0 or 1.
    pub from: u8,
    /// In pegs, each digit's colour: one of [`Self::PEGS`], or the player's own letter or name.
    pub colours: Vec<String>,
}

impl AnalyseLink {
    /// The colours that can be drawn. A game of Pegs has the first few.
    pub const PEGS: [&str; 10] = [
        "red", "green", "blue", "yellow", "purple", "orange", "pink", "brown", "black", "white",
    ];

    /// The link to `clues` in a game of ten digits, of which none repeats.
    pub fn new(clues: String) -> Self {
        Self {
            clues,
            digits: 10,
            repeats: false,
            from: 0,
            colours: Vec::new(),
        }
    }

    /// Reads a link's parameters.
    pub fn read(fields: &Fields) -> Result<Self, LinkError> {
        fields.refuse_any(&OF_GUESSING, Problem::Foreign)?;
        fields.refuse_any(&["level"], Problem::Foreign)?;
        let from = fields.number("from", 0, 1)?.unwrap_or(0);
        let mut link = Self {
            digits: fields.number("digits", 2, 10 - from)?.unwrap_or(10 - from) as u8,
            repeats: fields.switch("repeats")?.unwrap_or(false),
            from: from as u8,
            ..Self::new(fields.one("clues")?.unwrap_or("").to_owned())
        };
        let named = fields.list("colours");
        let is_new = |(at, name): (usize, &&str)| !named[..at].contains(name);
        let has_room = from == 0 && (2..=Pieces::COLOURS.into()).contains(&named.len());
        let agrees = fields.get("digits").is_none() || named.len() == usize::from(link.digits);
        match Pieces::read(fields) {
            _ if has_room && agrees && named.iter().enumerate().all(is_new) => link.paint(&named),
            _ if !named.is_empty() => return Err(fields.refuse("colours", Problem::Colours)),
            Pieces::Pegs if from == 0 && link.digits <= Pieces::COLOURS => {
                link.paint(&Self::PEGS[..link.digits.into()]);
            }
            Pieces::Pegs if from == 0 && link.clues.is_empty() => link.paint(&Self::PEGS[..6]),
            _ => {}
        }
        Ok(link)
    }

    /// Makes it a game of pegs in these colours.
    pub fn paint(&mut self, colours: &[&str]) {
        self.colours = colours.iter().map(|&colour| colour.to_owned()).collect();
        (self.from, self.digits) = (0, colours.len() as u8);
    }

    /// Pegs, if it has colours.
    pub fn pieces(&self) -> Pieces {
        match self.colours.is_empty() {
            true => Pieces::Digits,
            false => Pieces::Pegs,
        }
    }

    /// The shortest query that opens the same, without its `?`.
    pub fn query(&self) -> String {
        let mut fields = Fields::default();
        fields.put("mode", &"analyse");
        fields.put_count("from", self.from.into());
        if self.digits + self.from != 10 {
            fields.put("digits", &self.digits);
        }
        if self.repeats {
            fields.put("repeats", &"");
        }
        if !self.clues.is_empty() {
            fields.put("clues", &self.clues);
        }
        // Without `look`, a release that ignores `colours` shows digits, and no wrong colour.
        match self.colours.iter().zip(Self::PEGS).all(|(a, b)| a == b) {
            true => self.pieces().write(&mut fields),
            false => fields.put_list("colours", &mut self.colours.iter().cloned()),
        }
        fields.encode()
    }
}
