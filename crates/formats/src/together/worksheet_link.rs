use crate::{Fields, LinkError, Problem, PuzzleLink};

/// A link of `mode=worksheet`: something to print.
///
/// It takes no seed, since a later version may deal other puzzles. Once dealt, it holds their clues.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum WorksheetLink {
    /// A level, and the clues of each of its puzzles as they are written. With none, they are still to be dealt.
    Locks(u8, Vec<String>),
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

    /// Reads a link's parameters.
    pub fn read(fields: &Fields) -> Result<Self, LinkError> {
        let is_halving = fields.word("sheet", &["locks", "halving"])? == Some(1);
        fields.refuse_any(&FOREIGN, Problem::Foreign)?;
        if is_halving {
            fields.refuse_any(&PUZZLES, Problem::Foreign)?;
            fields.refuse_any(&["level"], Problem::Foreign)?;
        }
        let level = fields.number("level", 1, PuzzleLink::TOP_LEVEL.into())?;
        let mut puzzles = Vec::new();
        for name in PUZZLES {
            puzzles.extend(fields.one(name)?.map(str::to_owned));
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
                    fields.put(name, puzzle);
                }
            }
        }
        fields.encode()
    }
}
