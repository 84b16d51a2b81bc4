//! What the screen's codes are drawn with. Like the language, it holds for all that is said and shown.

use std::cell::Cell;

use hunch_formats::Pieces;

thread_local! {
    static OF_SCREEN: Cell<Pieces> = const { Cell::new(Pieces::Digits) };
    static INSTEAD: Cell<Option<Pieces>> = const { Cell::new(None) };
}

pub fn shown() -> Pieces {
    INSTEAD.get().unwrap_or(OF_SCREEN.get())
}

pub fn are_pegs() -> bool {
    shown() == Pieces::Pegs
}

/// The address says which, until its screen knows better.
pub fn show(pieces: Pieces) {
    OF_SCREEN.set(pieces);
}

/// For a sheet that shows another game. It tells whether the screen behind had been overruled.
pub fn show_instead(pieces: Option<Pieces>) -> bool {
    INSTEAD
        .replace(pieces)
        .is_some_and(|was| was != OF_SCREEN.get())
}

/// Draws something of another game. Components that it makes are rendered later, and do not follow.
pub fn with<T>(pieces: Pieces, draw: impl FnOnce() -> T) -> T {
    let outer = INSTEAD.replace(Some(pieces));
    let drawn = draw();
    INSTEAD.set(outer);
    drawn
}

/// `query`, drawn as the screen is.
pub fn keep(query: &str) -> String {
    shown().mark(query)
}
