//! What is said of puzzles and of pasted clues.

use hunch_formats::AnalyseLink;
use hunch_formats::clues::{Cause, ClueError, MAX_CHARS, MAX_CLUES, Meaning, Part, Row};
use hunch_rules::{Turn, Value};
use hunch_session::analysis::{Fault, Refusal, Wait, Worksheet};
use hunch_session::puzzle::{Puzzle, PuzzlePhase};

use crate::play::Prompt;
use crate::{Argument, Message, msg, names};

/// Names the line and the cause.
pub fn refusal(error: &ClueError) -> Message {
    match error.line {
        Some(line) => msg!("clues-in-line", line = line, why = cause(&error.cause)),
        None => cause(&error.cause),
    }
}

fn cause(cause: &Cause) -> Message {
    match *cause {
        Cause::Empty => msg!("clues-empty"),
        Cause::TooLong => msg!("clues-too-long", limit = MAX_CHARS),
        Cause::TooMany => msg!("clues-too-many", limit = MAX_CLUES),
        Cause::Length(found) => msg!("clues-length", found = found),
        Cause::OtherLength { found, usual } => {
            msg!("clues-other-length", found = found, usual = usual)
        }
        Cause::NotDigits => msg!("clues-not-digits"),
        Cause::NoAnswer => msg!("clues-no-answer"),
        Cause::TooManyRight { right, length } => {
            msg!("clues-too-many-right", right = right, length = length)
        }
    }
}

/// Why Analyse added no rows.
pub fn refused(why: &Refusal) -> Message {
    match why {
        Refusal::Clues(error) => refusal(error),
        Refusal::OtherPieces => msg!("analyse-other-pieces"),
    }
}

pub fn fault(fault: &Fault) -> Message {
    match fault {
        Fault::Stranger(name) => msg!("analyse-stranger", name = colour(name)),
        Fault::Clue(why) => cause(why),
    }
}

/// What Analyse needs before it can show a result, and a smaller line under that.
pub fn wait(sheet: &Worksheet, wait: &Wait) -> (Message, Option<Message>) {
    match *wait {
        Wait::NoRows => (msg!("analyse-start"), Some(msg!("analyse-then-answer"))),
        Wait::Question if sheet.asked().is_empty() => (msg!("analyse-wait-colours"), None),
        Wait::Question => (msg!("analyse-question"), Some(msg!("analyse-once"))),
        Wait::Rows(_, count) => (msg!("analyse-wait-rows", count = count), None),
        Wait::TooFewDigits(length) => (msg!("analyse-too-few", length = length), None),
    }
}

/// Asks about one part of a row's answer.
pub fn label(row: &Row, part: &Part) -> Message {
    match part.column() {
        Some(1) => msg!("analyse-first-number"),
        Some(2) => msg!("analyse-second-number"),
        Some(_) => msg!("analyse-third-number"),
        None if part.label.len() > 1 || row.words.contains(&part.label) => {
            msg!("analyse-label", label = part.label.as_str())
        }
        None => msg!(
            "analyse-label",
            label = part.label.to_ascii_uppercase().as_str()
        ),
    }
}

pub fn meaning(meaning: Meaning) -> Message {
    match meaning {
        Meaning::Bulls => msg!("analyse-column-bulls"),
        Meaning::Cows => msg!("analyse-column-cows"),
        Meaning::Right => msg!("analyse-column-right"),
        Meaning::Nothing => msg!("analyse-column-nothing"),
    }
}

/// The peg that is drawn in a game's colour, if there is one.
pub fn peg(colour: &str) -> Option<u8> {
    Some(AnalyseLink::PEGS.iter().position(|&name| name == colour)? as u8)
}

/// A peg's name in the player's language, or the player's own letter or name.
pub fn colour(colour: &str) -> Argument {
    peg(colour).map_or(colour.into(), |peg| names::colour(peg).into())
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
