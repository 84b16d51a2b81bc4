//! Why an entry was refused, or cannot win, and why a round is not being saved.

use hunch_rules::entry::{EntryError, MAX_CHARS};
use hunch_rules::{Range, SecretError, Settings};
use hunch_session::{Objection, Refusal, Trouble};

use crate::reasons::symbols;
use crate::{Message, msg, names};

pub fn action(refusal: Refusal) -> Message {
    match refusal {
        Refusal::Entry(error) => entry(error),
        Refusal::Secret(error) => secret(error),
        Refusal::Budget => msg!("budget-range", max = Settings::MAX_BUDGET),
        Refusal::Strict(why) => msg!("strict-refusal", why = objection(why)),
        Refusal::ImpossibleAnswer => msg!("impossible-answer"),
        Refusal::OutOfTurn => msg!("out-of-turn"),
    }
}

pub fn entry(error: EntryError) -> Message {
    match error {
        EntryError::Empty => msg!("entry-empty"),
        EntryError::TooLong => msg!("entry-too-long", limit = MAX_CHARS),
        EntryError::NotADigit(character) => msg!("entry-not-a-digit", character = character),
        EntryError::Misplaced(character) => msg!("entry-misplaced", character = character),
        EntryError::Fraction => msg!("entry-fraction"),
        EntryError::Split => msg!("entry-split"),
        EntryError::TooLarge => msg!("entry-too-large", limit = Range::LIMIT.unsigned_abs()),
        EntryError::Length { typed, needed } => {
            msg!("entry-length", typed = typed, needed = needed)
        }
    }
}

pub fn secret(error: SecretError) -> Message {
    match error {
        SecretError::Entry(error) => entry(error),
        SecretError::Below(min) => msg!("secret-below", min = min),
        SecretError::Above(max) => msg!("secret-above", max = max),
        SecretError::DigitAbove(max) => msg!("secret-digit-above", max = symbols::highest(max)),
        SecretError::RepeatsADigit => msg!("secret-repeats"),
    }
}

pub fn objection(objection: Objection) -> Message {
    match objection {
        Objection::Tried(index, turn) => msg!("doubt-tried", turn = names::earlier(index, turn)),
        Objection::RuledOut(guess, index, turn) => {
            msg!(
                "doubt-ruled-out",
                guess = guess,
                turn = names::earlier(index, turn)
            )
        }
        Objection::NoSecret(guess, error) => match error {
            SecretError::Below(min) => msg!("doubt-below", guess = guess, min = min),
            SecretError::Above(max) => msg!("doubt-above", guess = guess, max = max),
            SecretError::DigitAbove(max) => msg!(
                "doubt-digit-above",
                guess = guess,
                max = symbols::highest(max)
            ),
            SecretError::RepeatsADigit => msg!("doubt-repeats", guess = guess),
            SecretError::Entry(error) => entry(error),
        },
    }
}

pub fn saving(trouble: Trouble) -> Message {
    match trouble {
        Trouble::Unsaved => msg!("round-unsaved"),
        Trouble::SetAside => msg!("round-set-aside"),
        Trouble::LeftDamaged => msg!("round-left-damaged"),
        Trouble::Newer => msg!("round-newer"),
    }
}
