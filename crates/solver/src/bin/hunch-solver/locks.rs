//! The `locks` command, which deals the table that the game's daily locks are picked from.

use hunch_rules::{Answer, Turn};
use hunch_solver::Puzzle;

/// One for each week that a year can have.
const OF_EACH_LEVEL: u64 = 53;

/// A line for each lock, from level 1 up: `682-1-0,614-0-1,…`.
pub fn table() -> String {
    let seeds = |level| (0..OF_EACH_LEVEL).filter_map(move |seed| Puzzle::deal(level, seed));
    let line = |puzzle: Puzzle| Vec::from_iter(puzzle.clues.iter().map(clue)).join(",");
    Vec::from_iter(Puzzle::LEVELS.flat_map(seeds).map(line)).join("\n")
}

fn clue(&Turn { guess, answer }: &Turn) -> String {
    let Answer::Score { bulls, cows } = answer else {
        unreachable!("no clue is the answer");
    };
    format!("{guess}-{bulls}-{cows}")
}
