use hunch_rules::{Board, SecretError, Shape, Value, entry};

use crate::{Fields, Mode};

/// What codes are drawn with. The rules know only digits.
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

    /// Those that the `look` of a link or a save asks for.
    pub fn read(fields: &Fields) -> Self {
        match fields.get("look") {
            Some(look) if look.eq_ignore_ascii_case("pegs") => Self::Pegs,
            _ => Self::Digits,
        }
    }

    /// Appends the `look` that asks for these.
    pub fn write(self, fields: &mut Fields) {
        if self == Self::Pegs {
            fields.put("look", &"pegs");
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
