//! Why an entry, a link or a file was refused.

use hunch_formats::export::ImportError;
use hunch_formats::{Day, LinkError, Problem};
use hunch_rules::SecretError;
use hunch_rules::entry::{EntryError, MAX_CHARS};

use crate::words;

pub const BUDGET: &str = "The number of guesses must be from 1 to 100.";
pub const FILE_TOO_LARGE: &str =
    "The file is larger than the limit of 20 MB. Nothing was imported.";
pub const FILE_UNREADABLE: &str = "The file could not be read. Nothing was imported.";
pub const WORKER_FAILED: &str =
    "This part of Hunch could not be loaded. The game plays on without it.";

pub fn entry(error: EntryError) -> String {
    let text = match error {
        EntryError::Empty => "There is no number here: type its digits.",
        EntryError::TooLong => {
            return format!("That is longer than the limit of {MAX_CHARS} characters.");
        }
        EntryError::NotADigit(c) => return format!("“{c}” is not a digit."),
        EntryError::Misplaced(c) => return format!("“{c}” cannot stand there."),
        EntryError::Fraction => "That reads as a fraction: use a whole number.",
        EntryError::Split => "Those digits are split apart: type one number.",
        EntryError::TooLarge => "That is beyond the limit of ±1,000,000,000.",
        EntryError::Length { typed, needed } => {
            return format!(
                "That is {}; it takes {}.",
                words::count(typed.into(), "digit"),
                words::length(needed)
            );
        }
    };
    text.to_owned()
}

pub fn secret(error: SecretError) -> String {
    match error {
        SecretError::Entry(error) => entry(error),
        SecretError::Below(min) => format!("Secret number cannot be less than {min}."),
        SecretError::Above(max) => format!("Secret number cannot be greater than {max}."),
        SecretError::DigitAbove(max) => format!("The secret cannot have a digit above {max}."),
        SecretError::RepeatsADigit => "The secret cannot repeat a digit.".to_owned(),
    }
}

pub fn strict(doubt: &str) -> String {
    format!("Strict play: {doubt}")
}

/// Names the parameter, its value and what is allowed.
pub fn link(error: &LinkError) -> String {
    let why = match error.problem {
        Problem::TooLong => {
            return "The link is longer than the limit of 8,192 characters.".to_owned();
        }
        Problem::TooManySecrets => "A link holds at most 1,000 secrets.".to_owned(),
        Problem::Blank => "It needs a value.".to_owned(),
        Problem::Twice => "It is given twice, with different values. Keep one.".to_owned(),
        Problem::NotOneOf(allowed) => {
            let allowed: Vec<String> = allowed.iter().map(|&word| word.to_owned()).collect();
            format!("It must be {}.", words::list(&allowed, " or "))
        }
        Problem::NotBetween(least, most, cause) => {
            let cause = cause.map(entry).unwrap_or_default();
            format!("It must be a whole number from {least} to {most}. {cause}")
        }
        Problem::NoSecret(board, cause) => {
            format!("It must be {}. {}", words::secrets(board), secret(cause))
        }
        Problem::EmptyRange(min, max) => format!("min ({min}) cannot be greater than max ({max})."),
        Problem::TooFewDigits(length) => {
            format!("Without repeats, a length of {length} needs at least {length} digits.")
        }
        Problem::SecondSource(other) => {
            format!("A round has one source of secrets, and {other} is given too. Keep one.")
        }
        Problem::NotInGame(mode) => format!("{} has no such setting.", words::game(mode)),
        Problem::FixedBy(other) => format!("{other} already fixes this setting. Leave it out."),
        Problem::Damaged => {
            "This challenge is damaged: it was cut or edited. Ask for the whole link.".to_owned()
        }
        Problem::Newer => {
            "This challenge needs a newer version of Hunch. Reload while online.".to_owned()
        }
        Problem::NoSuchDaily(today) => {
            format!("It must be a date from {} to {today}.", Day::FIRST_DAILY)
        }
    };
    let mut value: String = error.value.chars().take(MAX_CHARS).collect();
    if value.len() < error.value.len() {
        value.push('…');
    }
    format!("{} cannot be “{value}”. {}", error.name, why.trim_end())
}

pub fn file(error: ImportError) -> String {
    let why = match error {
        ImportError::TooLarge => return FILE_TOO_LARGE.to_owned(),
        ImportError::NotJson { line, column } => {
            format!("The file is not JSON: it breaks off at line {line}, column {column}.")
        }
        ImportError::NotAHistory => "The file is not a history exported from Hunch.".to_owned(),
        ImportError::Newer => "The file comes from a newer version of Hunch.".to_owned(),
        ImportError::Round { number, field } => {
            format!("In round {number} of the file, “{field}” is missing or wrong.")
        }
    };
    format!("{why} Nothing was imported.")
}
