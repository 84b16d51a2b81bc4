use hunch_formats::{PuzzleLink, PuzzleSource};

/// Hints that a link switched off stay off in the puzzles that it leads to.
pub fn query(source: PuzzleSource, hints: bool) -> String {
    let mut link = PuzzleLink::new(source);
    link.hints = hints;
    link.query()
}
