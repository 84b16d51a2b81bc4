use hunch_rules::{Board, Range, Shape};

/// One of the three games.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize,
)]
pub enum Mode {
    /// Higher or Lower.
    Solo,
    /// Duel.
    Duel,
    /// Bulls and Cows.
    Bulls,
}

impl Mode {
    /// Every game. Challenge links hold a position in this list.
    pub const ALL: [Self; 3] = [Self::Solo, Self::Duel, Self::Bulls];
    pub(crate) const WORDS: &[&str] = &["solo", "duel", "bulls"];

    /// Its value of the parameter `mode`.
    pub fn word(self) -> &'static str {
        Self::WORDS[self as usize]
    }

    /// Its board when no size is set.
    pub fn usual_board(self) -> Board {
        match self {
            Self::Solo => Board::Numbers(Range::CLASSIC),
            Self::Duel => Board::Numbers(Range::DUEL),
            Self::Bulls => Board::Codes(Shape::CLASSIC),
        }
    }

    /// Its budget on `board` when none is set. Duel has none until the hider gives one.
    pub fn usual_budget(self, board: Board) -> Option<u8> {
        match (self, board) {
            (Self::Solo, Board::Numbers(range)) => Some(range.usual_budget()),
            _ => None,
        }
    }
}
