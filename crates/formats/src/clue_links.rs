//! The links of the two modes whose clues are given: `puzzle` and `analyse`.

use std::fmt;

use hunch_rules::{Code, Shape, Turn};

use crate::clues::{self, Clue, ClueError};
use crate::{Fields, LinkError, Problem};

/// Sources of secrets, and settings that only a game with guesses has.
const FOREIGN: [&str; 10] = [
    "c", "daily", "secret", "seed", "host", "min", "max", "guesses", "length", "strict",
];

/// Why the link of a puzzle or an analysis cannot be opened.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ClueLinkError {
    /// A parameter has a value that it cannot have.
    Parameter(LinkError),
    /// `clues` cannot be read.
    Clues(ClueError),
    /// This parameter has no place in this mode.
    Foreign(&'static str),
}

/// What `mode=puzzle` asks for.
///
/// ```
/// use hunch_formats::{PuzzleLink, PuzzleSource};
///
/// let link = PuzzleLink::parse("?mode=puzzle&level=4").unwrap();
/// assert_eq!(link.source, PuzzleSource::Level(4));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PuzzleLink {
    /// Where its clues come from.
    pub source: PuzzleSource,
    /// Whether it offers hints.
    pub hints: bool,
}

/// Where a puzzle's clues come from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PuzzleSource {
    /// They are dealt, at the level that the player was last on.
    Usual,
    /// They are dealt at this level.
    Level(u8),
    /// They are these.
    Clues(Vec<Clue>),
}

impl PuzzleLink {
    /// The hardest level. The easiest is 1.
    pub const TOP_LEVEL: u8 = 7;

    /// The link to `source`, with hints.
    pub fn new(source: PuzzleSource) -> Self {
        Self {
            source,
            hints: true,
        }
    }

    /// Reads a query string.
    pub fn parse(query: &str) -> Result<Self, ClueLinkError> {
        let fields = open(query, &["puzzle"], &["digits", "repeats", "from"])?;
        let level = fields.number("level", 1, Self::TOP_LEVEL.into())?;
        let source = match (fields.one("clues")?, level) {
            (Some(_), Some(_)) => Err(fields.refuse("level", Problem::FixedBy("clues")))?,
            (Some(text), None) => PuzzleSource::Clues(clues::read(text)?),
            (None, Some(level)) => PuzzleSource::Level(level as u8),
            (None, None) => PuzzleSource::Usual,
        };
        let hints = fields.switch("hints")?.unwrap_or(true);
        Ok(Self { source, hints })
    }

    /// The shortest query that opens the same, without its `?`.
    pub fn query(&self) -> String {
        let mut fields = Fields::default();
        fields.put("mode", &"puzzle");
        match &self.source {
            PuzzleSource::Usual => {}
            PuzzleSource::Level(level) => fields.put("level", level),
            PuzzleSource::Clues(all) => fields.put("clues", &clues::write(all)),
        }
        if !self.hints {
            fields.put("hints", &"off");
        }
        fields.encode()
    }
}

/// What `mode=analyse` asks for: a position of a game from anywhere.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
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
    pub fn parse(query: &str) -> Result<Self, ClueLinkError> {
        let fields = open(query, &["analyse"], &["level"])?;
        let from = fields.number("from", 0, 1)?.unwrap_or(0);
        let text = fields.one("clues")?.filter(|text| !text.is_empty());
        let link = Self {
            clues: text.map(clues::read).transpose()?.unwrap_or_default(),
            digits: fields.number("digits", 2, 10 - from)?.unwrap_or(10 - from) as u8,
            repeats: fields.switch("repeats")?.unwrap_or(false),
            from: from as u8,
        };
        match link.clues.first().map(|clue| clue.guess.length()) {
            Some(length) if link.shape().is_none() => Err(fields
                .refuse("digits", Problem::TooFewDigits(length))
                .into()),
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

fn open(
    query: &str,
    mode: &'static [&'static str],
    foreign: &[&'static str],
) -> Result<Fields, ClueLinkError> {
    let fields = Fields::of_link(query)?;
    if fields.word("mode", mode)?.is_none() {
        return Err(fields.refuse("mode", Problem::NotOneOf(mode)).into());
    }
    match FOREIGN
        .iter()
        .chain(foreign)
        .find(|name| fields.get(name).is_some())
    {
        Some(name) => Err(ClueLinkError::Foreign(name)),
        None => Ok(fields),
    }
}

impl From<LinkError> for ClueLinkError {
    fn from(error: LinkError) -> Self {
        Self::Parameter(error)
    }
}

impl From<ClueError> for ClueLinkError {
    fn from(error: ClueError) -> Self {
        Self::Clues(error)
    }
}

impl fmt::Display for ClueLinkError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Parameter(error) => error.fmt(f),
            Self::Clues(error) => write!(f, "bad parameter clues: {error}"),
            Self::Foreign(name) => write!(f, "{name} has no place in this mode"),
        }
    }
}

impl std::error::Error for ClueLinkError {}
