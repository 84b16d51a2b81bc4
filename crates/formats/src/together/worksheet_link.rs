use super::query;
use crate::clues::{self, Clue};
use crate::{ClueLinkError, Fields, PuzzleLink};

/// A link of `mode=worksheet`: something to print.
///
/// It takes no seed, since a later version may deal other puzzles. Once dealt, it holds their clues.
///
/// ```
/// use hunch_formats::together::WorksheetLink;
///
/// let link = WorksheetLink::parse("?mode=worksheet&level=2").unwrap();
/// assert_eq!(link, WorksheetLink::Locks(2, Vec::new()));
/// assert_eq!(WorksheetLink::Halving.query(), "mode=worksheet&sheet=halving");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum WorksheetLink {
    /// A level, and the clues of each of its puzzles. With none, they are still to be dealt.
    Locks(u8, Vec<Vec<Clue>>),
    /// Halving, for a pair of pupils.
    Halving,
}

const PUZZLES: [&str; WorksheetLink::PUZZLES] =
    ["clues1", "clues2", "clues3", "clues4", "clues5", "clues6"];
const FOREIGN: [&str; 9] = [
    "seed", "secret", "c", "daily", "clues", "length", "digits", "min", "max",
];

impl WorksheetLink {
    /// The puzzles on one sheet.
    pub const PUZZLES: usize = 6;

    /// Reads a query string.
    pub fn parse(query: &str) -> Result<Self, ClueLinkError> {
        let fields = query::read(query, &["worksheet"])?;
        let is_halving = fields.word("sheet", &["locks", "halving"])? == Some(1);
        let of_locks = PUZZLES.into_iter().chain(["level"]).filter(|_| is_halving);
        let mut foreign = FOREIGN.into_iter().chain(of_locks);
        if let Some(name) = foreign.find(|name| fields.get(name).is_some()) {
            return Err(ClueLinkError::Foreign(name));
        }
        let level = fields.number("level", 1, PuzzleLink::TOP_LEVEL.into())?;
        let mut puzzles = Vec::new();
        for name in PUZZLES {
            puzzles.extend(fields.one(name)?.map(clues::read).transpose()?);
        }
        Ok(match is_halving {
            true => Self::Halving,
            false => Self::Locks(level.unwrap_or(1) as u8, puzzles),
        })
    }

    /// The query that opens it, without its `?`.
    pub fn query(&self) -> String {
        let mut fields = Fields::default();
        fields.put("mode", &"worksheet");
        match self {
            Self::Halving => fields.put("sheet", &"halving"),
            Self::Locks(level, puzzles) => {
                fields.put("level", level);
                for (name, puzzle) in PUZZLES.iter().zip(puzzles) {
                    fields.put(name, &clues::write(puzzle));
                }
            }
        }
        fields.encode()
    }
}
