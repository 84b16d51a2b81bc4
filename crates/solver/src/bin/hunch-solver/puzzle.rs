//! The `puzzle` command.

use std::hash::{BuildHasher, RandomState};

use hunch_rules::{Answer, Turn};
use hunch_solver::Puzzle;

use crate::{Failure, json_list, number, words};

const LEVELS: &str = "a number from 1 to 7";

pub fn run(arguments: &[&str]) -> Result<String, Failure> {
    let (mut level, mut seed) = (1, RandomState::new().hash_one(()));
    let mut words = words(arguments);
    while let Some(word) = words.next() {
        match word {
            "--level" => level = number(word, words.next(), LEVELS)?,
            "--seed" => seed = number(word, words.next(), "a whole number from 0 up")?,
            _ => return Err(Failure::Usage(format!("puzzle has no option {word}"))),
        }
    }
    let Puzzle { clues, answer, .. } = Puzzle::deal(level, seed)
        .ok_or_else(|| Failure::Usage(format!("--level needs {LEVELS}, not {level}")))?;
    let clues = json_list(
        &clues,
        |&Turn {
             guess,
             answer: given,
         }| match given {
            Answer::Score { bulls, cows } => format!(r#""{guess}={bulls},{cows}""#),
            _ => format!(r#""{guess}={},0""#, answer.length()),
        },
    );
    Ok(format!(r#"{{"clues":{clues},"answer":"{answer}"}}"#))
}
