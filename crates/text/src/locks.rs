//! What is said around today's lock and the Climb.

use hunch_formats::Day;
use hunch_formats::lock::{self, Opened};
use hunch_session::puzzle::{Climb, PuzzlePhase};

use crate::play::Prompt;
use crate::{Message, clues, msg};

pub fn title(day: Day) -> Message {
    msg!("lock-title", number = day.daily_number())
}

pub fn level(level: u8) -> Message {
    msg!("puzzle-level-number", level = level)
}

/// The items of a shared result, before its stars. They give no clue away.
pub fn heading(day: Day) -> [Message; 3] {
    [msg!("brand"), title(day), level(lock::level(day))]
}

/// Why a lock has the stars that it has.
pub fn verdict(opened: Opened) -> Message {
    match (opened.wrong, opened.hinted) {
        (0, false) => msg!("lock-clean"),
        (0, true) => msg!("lock-hinted"),
        (wrong, _) => msg!("lock-wrong", wrong = wrong),
    }
}

/// A puzzle's prompt, which tells the lives left as one is lost.
pub fn climb_prompt(climb: &Climb) -> Option<Prompt> {
    let puzzle = climb.current()?;
    let mut prompt = clues::puzzle_prompt(puzzle);
    match puzzle.phase() {
        PuzzlePhase::Open => {}
        PuzzlePhase::Broke { .. } => prompt.meter = Some(lives(climb)),
        PuzzlePhase::Solved(_) => {
            prompt.say = msg!("climb-open", number = climb.number());
            prompt.meter = Some(lives(climb));
        }
    }
    Some(prompt)
}

pub fn lives(climb: &Climb) -> Message {
    msg!("climb-lives", lives = climb.lives())
}

/// How a run stands against the `best` of all others.
pub fn record(climb: &Climb, best: Option<u32>) -> Option<Message> {
    match best? {
        best if climb.opened() > best => Some(msg!("climb-new-best")),
        0 => None,
        best => Some(msg!("climb-best", best = best)),
    }
}
