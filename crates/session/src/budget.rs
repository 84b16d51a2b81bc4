use hunch_rules::Settings;
use hunch_rules::entry::{self, EntryError};

use crate::Refusal;

/// The guesses that a hider allows.
pub fn read_budget(text: &str) -> Result<u8, Refusal> {
    match entry::count(text, 1, Settings::MAX_BUDGET) {
        Ok(Some(budget)) => Ok(budget),
        Ok(None) | Err(EntryError::TooLarge) => Err(Refusal::Budget),
        Err(error) => Err(Refusal::Entry(error)),
    }
}
