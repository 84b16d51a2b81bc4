use crate::{Fields, LinkError, Problem};

/// Sources of secrets, and settings that only a game with guesses has. Today's lock takes the first.
pub(crate) const OF_GUESSING: [&str; 10] = [
    "daily", "c", "secret", "seed", "host", "min", "max", "guesses", "length", "strict",
];

/// The sizes that only Analyse takes beside clues.
pub(crate) const OF_ANALYSE: [&str; 3] = ["digits", "repeats", "from"];

/// What `mode=puzzle` asks for.
#[derive(Clone, Debug, PartialEq, Eq)]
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
    /// They are these, in any notation that [`clues::read`](crate::clues::read) takes.
    Clues(String),
}

impl PuzzleLink {
    /// The hardest level. The easiest is 1.
    pub const TOP_LEVEL: u8 = 7;

    /// Reads a link's parameters.
    pub fn read(fields: &Fields) -> Result<Self, LinkError> {
        fields.refuse_any(&OF_GUESSING, Problem::Foreign)?;
        fields.refuse_any(&OF_ANALYSE, Problem::Foreign)?;
        let level = fields.number("level", 1, Self::TOP_LEVEL.into())?;
        let source = match (fields.one("clues")?, level) {
            (Some(_), Some(_)) => Err(fields.refuse("level", Problem::FixedBy("clues")))?,
            (Some(text), None) => PuzzleSource::Clues(text.to_owned()),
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
            PuzzleSource::Clues(clues) => fields.put("clues", clues),
        }
        if !self.hints {
            fields.put("hints", &"off");
        }
        fields.encode()
    }
}
