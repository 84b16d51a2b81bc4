//! What is said of puzzles and of pasted clues.

use hunch_formats::clues::{Cause, ClueError, Column, MAX_CHARS, MAX_CLUES};
use hunch_rules::{Turn, Value};
use hunch_session::analysis::{COLOURS, Fault, Wait};
use hunch_session::puzzle::{Puzzle, PuzzlePhase};

use crate::play::Prompt;
use crate::{Message, msg, names};

/// Names the line and the cause.
pub fn refusal(error: &ClueError) -> Message {
    match error.line {
        Some(line) => msg!("clues-in-line", line = line, why = cause(&error.cause)),
        None => cause(&error.cause),
    }
}

fn cause(cause: &Cause) -> Message {
    match cause {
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
        Cause::UnclearColumns => msg!("clues-unclear-columns"),
        Cause::UnclearGuess => msg!("clues-unclear-guess"),
        Cause::Colours => msg!("clues-colours"),
        _ => msg!("clues-empty"),
    }
}

pub fn fault(fault: &Fault) -> Message {
    match fault {
        Fault::NoGuess => msg!("analyse-no-guess"),
        Fault::NotDigits => msg!("analyse-not-digits"),
        Fault::NotLetters => msg!("analyse-not-letters"),
        Fault::Clue(why) => cause(why),
    }
}

/// What Analyse needs before it can show a result.
pub fn wait(wait: &Wait) -> Message {
    match *wait {
        Wait::NoRows => msg!("clues-empty"),
        Wait::Columns => msg!("analyse-wait-columns"),
        Wait::Rows(count) => msg!("analyse-wait-rows", count = count),
        Wait::Colours => msg!("analyse-wait-colours"),
        Wait::TooManyColours => msg!("analyse-too-many-colours", limit = COLOURS),
        Wait::TooFewDigits(length) => msg!("analyse-too-few", length = length),
    }
}

pub fn column(column: Column) -> Message {
    match column {
        Column::Bulls => msg!("analyse-column-bulls"),
        Column::Cows => msg!("analyse-column-cows"),
        Column::Right => msg!("analyse-column-right"),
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
