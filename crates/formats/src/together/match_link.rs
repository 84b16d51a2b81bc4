use hunch_rules::{Board, Settings, Shape};

use crate::{Fields, LinkError, Mode, Pieces, Problem, Setup};

/// The other side of a match.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Against {
    /// A second person on this device.
    Friend,
    /// The computer, which heeds only its last two answers.
    Easy,
    /// The computer, with any code that fits.
    #[default]
    Steady,
    /// The computer, with the coach's best guess.
    Expert,
}

impl Against {
    /// Every opponent.
    pub const ALL: &[Self] = &[Self::Friend, Self::Easy, Self::Steady, Self::Expert];
    const WORDS: &[&str] = &["friend", "easy", "steady", "expert"];

    /// Its value of the parameter `against`.
    pub fn word(self) -> &'static str {
        Self::WORDS[self as usize]
    }
}

/// A link of `mode=match`: Bulls and Cows in which both sides hide a code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MatchLink {
    /// The other side.
    pub against: Against,
    /// The size of both codes.
    pub shape: Shape,
    /// Whether it offers hints.
    pub hints: bool,
    /// What the codes are drawn with.
    pub pieces: Pieces,
}

/// The sides choose the secrets, and play until one is found.
const NOT_IN_A_MATCH: [&str; 6] = ["c", "daily", "secret", "seed", "host", "guesses"];

impl MatchLink {
    /// A classic match without hints.
    pub fn new(against: Against) -> Self {
        Self {
            against,
            shape: Shape::CLASSIC,
            hints: false,
            pieces: Pieces::Digits,
        }
    }

    /// Reads a link's parameters.
    pub fn read(fields: &Fields) -> Result<Self, LinkError> {
        fields.refuse_any(&NOT_IN_A_MATCH, Problem::FixedBy("mode"))?;
        let Setup {
            settings: Settings { board, strict, .. },
            pieces,
            ..
        } = Setup::read(Mode::Bulls, fields)?;
        if strict {
            return Err(fields.refuse("strict", Problem::FixedBy("mode")));
        }
        let against = fields.word("against", Against::WORDS)?;
        let mut link = Self::new(against.map_or_else(Against::default, |i| Against::ALL[i]));
        link.hints = fields.switch("hints")?.unwrap_or(false);
        if let Board::Codes(shape) = board {
            (link.shape, link.pieces) = (shape, pieces);
        }
        Ok(link)
    }

    /// The shortest query that opens the same match, without its `?`.
    pub fn query(&self) -> String {
        let mut fields = Fields::default();
        self.write(&mut fields);
        fields.encode()
    }

    pub(super) fn write(&self, fields: &mut Fields) {
        fields.put("mode", &"match");
        if self.against != Against::default() {
            fields.put("against", &self.against.word());
        }
        // Bulls and Cows writes `hints` only when they are off, and a match when they are on.
        let hints = true;
        Setup {
            hints,
            ..self.setup()
        }
        .write(fields);
        if self.hints {
            fields.put("hints", &"on");
        }
        self.pieces.write(fields);
    }

    /// The game that each side plays.
    pub fn setup(&self) -> Setup {
        Setup {
            mode: Mode::Bulls,
            settings: Settings {
                board: Board::Codes(self.shape),
                budget: None,
                strict: false,
            },
            hints: self.hints,
            pieces: self.pieces,
        }
    }
}
