//! What is said of puzzles and of pasted clues.

use hunch_formats::ClueLinkError;
use hunch_formats::clues::{Cause, ClueError, MAX_CHARS, MAX_CLUES};
use hunch_rules::{Turn, Value};
use hunch_session::puzzle::{Puzzle, PuzzlePhase};

use crate::play::Prompt;
use crate::{Message, links, msg, names};

pub fn link_refusal(error: &ClueLinkError) -> Message {
    match error {
        ClueLinkError::Parameter(error) => links::refusal(error),
        ClueLinkError::Clues(error) => refusal(error),
        ClueLinkError::Foreign(name) => msg!("clues-foreign", name = *name),
        _ => msg!("link-refused"),
    }
}

/// Names the line and the cause.
pub fn refusal(error: &ClueError) -> Message {
    let why = match &error.cause {
        Cause::TooLong => msg!("clues-too-long", limit = MAX_CHARS),
        Cause::TooMany => msg!("clues-too-many", limit = MAX_CLUES),
        Cause::Length(found) => msg!("clues-length", found = *found),
        &Cause::OtherLength {
            found,
            first,
            first_line,
        } => msg!(
            "clues-other-length",
            found = found,
            first = first,
            line = first_line
        ),
        Cause::NoAnswer => msg!("clues-no-answer"),
        Cause::HalfAnswer => msg!("clues-half-answer"),
        Cause::Twice => msg!("clues-twice"),
        &Cause::TooManyRight { right, length } => {
            msg!("clues-too-many-right", right = right, length = length)
        }
        Cause::UnclearB => msg!("clues-unclear-b"),
        Cause::Unknown(word) => msg!("clues-unknown", word = word.as_str()),
        _ => msg!("clues-empty"),
    };
    match error.line {
        Some(line) => msg!("clues-in-line", line = line, why = why),
        None => why,
    }
}

pub fn puzzle_prompt(puzzle: &Puzzle) -> Prompt {
    let say = match puzzle.phase() {
        PuzzlePhase::Open => msg!("puzzle-task"),
        PuzzlePhase::Broke { answer, row, would } => {
            let clue = puzzle.attempt().clues[row];
            let would = names::answer(Turn {
                guess: Value::Code(clue.guess),
                answer: would,
            });
            msg!(
                "puzzle-broke",
                answer = answer,
                guess = clue.guess,
                would = would,
                told = names::answer(clue.turn())
            )
        }
        PuzzlePhase::Solved(_) => msg!("you-win"),
    };
    Prompt {
        lead: None,
        say,
        meter: Some(msg!("puzzle-meter", length = puzzle.shape().length())),
    }
}
