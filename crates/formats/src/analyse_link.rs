use hunch_rules::{Code, Shape, Turn};

use crate::clues::{self, Clue};
use crate::puzzle_link::OF_GUESSING;
use crate::{Fields, LinkError, Problem};

/// What `mode=analyse` asks for: a position of a game from anywhere.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AnalyseLink {
    /// The clues as they were written. There may be none yet.
    pub clues: Vec<Clue>,
    /// How many digits the game has.
    pub digits: u8,
    /// Whether its secret may repeat one.
    pub repeats: bool,
    /// Its lowest digit: 0 or 1.
    pub from: u8,
}

impl AnalyseLink {
    /// The link to `clues` in a game of ten digits, of which none repeats.
    pub fn new(clues: Vec<Clue>) -> Self {
        Self {
            clues,
            digits: 10,
            repeats: false,
            from: 0,
        }
    }

    /// Reads a query string.
    pub fn parse(query: &str) -> Result<Self, LinkError> {
        let fields = Fields::of_link(query)?;
        fields.refuse_any(&OF_GUESSING, Problem::Foreign)?;
        fields.refuse_any(&["level"], Problem::Foreign)?;
        let from = fields.number("from", 0, 1)?.unwrap_or(0);
        let text = fields.one("clues")?.filter(|text| !text.is_empty());
        let link = Self {
            clues: text.map(clues::read).transpose()?.unwrap_or_default(),
            digits: fields.number("digits", 2, 10 - from)?.unwrap_or(10 - from) as u8,
            repeats: fields.switch("repeats")?.unwrap_or(false),
            from: from as u8,
        };
        match link.clues.first().map(|clue| clue.guess.length()) {
            Some(length) if link.shape().is_none() => {
                Err(fields.refuse("digits", Problem::TooFewDigits(length)))
            }
            _ => Ok(link),
        }
    }

    /// The shortest query that opens the same, without its `?`.
    pub fn query(&self) -> String {
        let mut fields = Fields::default();
        fields.put("mode", &"analyse");
        if self.from != 0 {
            fields.put("from", &self.from);
        }
        if self.digits != 10u8.saturating_sub(self.from) {
            fields.put("digits", &self.digits);
        }
        if self.repeats {
            fields.put("repeats", &"");
        }
        fields.put_list("clues", &mut self.clues.iter().map(Clue::to_string));
        fields.encode()
    }

    /// The size of the game, once there is a clue to give its length.
    pub fn shape(&self) -> Option<Shape> {
        Shape::new(
            self.clues.first()?.guess.length(),
            self.digits,
            self.repeats,
        )
        .ok()
    }

    /// The clues as the rules count digits, from 0. In a game from 1, a guessed 0 becomes 9, which
    /// no secret then has.
    pub fn turns(&self) -> Vec<Turn> {
        let turn = |&clue: &Clue| {
            let digits = clue
                .guess
                .digits()
                .map(|digit| (digit + 10 - self.from % 10) % 10);
            let guess = Code::new(&digits.collect::<Vec<u8>>()).unwrap_or(clue.guess);
            Clue { guess, ..clue }.turn()
        };
        self.clues.iter().map(turn).collect()
    }
}
