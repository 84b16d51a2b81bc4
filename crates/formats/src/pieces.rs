use hunch_rules::{Board, SecretError, Shape, Value, entry};

use crate::{Fields, Mode, Record, SaveError, Summary};

/// What codes are drawn with. The rules know only digits.
///
/// ```
/// use hunch_formats::Pieces;
///
/// let query = Pieces::Pegs.mark("mode=match&digits=6&repeats");
/// assert_eq!(query, "mode=match&digits=6&repeats&look=pegs");
/// assert_eq!(Pieces::of(&query), Pieces::Pegs);
/// ```
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    serde::Serialize,
    serde::Deserialize,
)]
#[non_exhaustive]
pub enum Pieces {
    /// The digits themselves.
    #[default]
    Digits,
    /// A colour for each digit. Its key is the digit plus one.
    Pegs,
}

impl Pieces {
    /// How many colours there are.
    pub const COLOURS: u8 = 8;
    /// The rows of a board of pegs, when no budget is set.
    pub const USUAL_GUESSES: u8 = 10;

    /// Those that a link or a save asks for.
    pub fn of(query: &str) -> Self {
        Self::read(&Fields::of_link(query).unwrap_or_else(|_| Fields::parse(query)))
    }

    pub(crate) fn read(fields: &Fields) -> Self {
        let says_pegs = |name| {
            fields
                .get(name)
                .is_some_and(|value| value.eq_ignore_ascii_case("pegs"))
        };
        match says_pegs("look") || says_pegs("mode") {
            true => Self::Pegs,
            false => Self::Digits,
        }
    }

    /// These, if `board` can be drawn with them.
    pub fn on(self, board: Board) -> Self {
        match board {
            Board::Codes(shape) if shape.digits() <= Self::COLOURS => self,
            _ => Self::Digits,
        }
    }

    /// The board of `mode` with these, when no size is set: for pegs, four holes of six colours.
    pub fn usual_board(self, mode: Mode) -> Board {
        let pegs = Shape::new(4, 6, true).ok().filter(|_| self == Self::Pegs);
        pegs.map_or(mode.usual_board(), Board::Codes)
    }

    /// A link or a save that asks for these. A `#fragment` stays last.
    pub fn mark(self, query: &str) -> String {
        let (fields, fragment) = query.split_at(query.find('#').unwrap_or(query.len()));
        match self {
            Self::Pegs if Self::of(fields) != self => format!("{fields}&look=pegs{fragment}"),
            _ => query.to_owned(),
        }
    }

    /// The key that types `digit`.
    pub fn key(self, digit: u8) -> u8 {
        digit + u8::from(self == Self::Pegs)
    }

    /// A guess or a secret as it is typed.
    pub fn keys(self, value: Value) -> String {
        match value {
            Value::Code(code) => code
                .digits()
                .map(|digit| self.key(digit).to_string())
                .collect(),
            Value::Number(number) => number.to_string(),
        }
    }

    /// What was typed, as the rules read it. Only a colour of the game can be played.
    pub fn digits(self, keys: &str, board: Board) -> Result<String, SecretError> {
        let (Self::Pegs, Board::Codes(shape)) = (self, board) else {
            return Ok(keys.to_owned());
        };
        let digit = |key: u8| match key.checked_sub(1) {
            Some(digit) if digit < shape.digits() => Ok(char::from(b'0' + digit)),
            _ => Err(SecretError::DigitAbove(shape.digits() - 1)),
        };
        let keys = entry::code(keys, shape.length()).map_err(SecretError::Entry)?;
        keys.digits().map(digit).collect()
    }
}

/// A link or a past round, with what it is drawn with.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Drawn<T> {
    /// As a release without pegs reads it.
    pub plain: T,
    /// Its `look`.
    pub pieces: Pieces,
}

impl<T> std::ops::Deref for Drawn<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.plain
    }
}

impl Drawn<Summary> {
    /// Reads a stored record.
    pub fn decode(text: &str) -> Result<Self, SaveError> {
        let fields = Fields::parse(text);
        let plain = Summary::read(&fields)?;
        let pieces = Pieces::read(&fields).on(plain.settings.board);
        Ok(Self { plain, pieces })
    }
}

impl Drawn<Record> {
    /// The record as it is stored.
    pub fn encode(&self) -> String {
        self.pieces.mark(&self.plain.encode())
    }

    pub(crate) fn read(fields: &Fields) -> Result<Self, SaveError> {
        let plain = Record::read(fields)?;
        let pieces = Pieces::read(fields).on(plain.played.round.settings().board);
        Ok(Self { plain, pieces })
    }
}
