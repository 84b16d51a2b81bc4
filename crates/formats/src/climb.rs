//! The Climb: its link, and a run as the history keeps it.

use crate::puzzle_link::{OF_ANALYSE, OF_GUESSING};
use crate::{Fields, Item, LinkError, Problem, SaveError};

/// Refuses a link to the Climb that asks for anything: every run has the same rules.
pub fn check_link(fields: &Fields) -> Result<(), LinkError> {
    for names in [&OF_GUESSING[..], &OF_ANALYSE, &["level", "clues"]] {
        fields.refuse_any(names, Problem::Foreign)?;
    }
    match fields.switch("hints")? {
        Some(true) => Err(fields.refuse("hints", Problem::Foreign)),
        _ => Ok(()),
    }
}

/// The kind of a run's item. It is stored again at each lock, so a run that is left keeps its score.
pub const KIND: &str = "climb";

/// The run `id` as it is stored, once it has `opened` so many locks.
pub fn item(id: &str, opened: u32) -> Item {
    let mut fields = Fields::versioned();
    fields.put("opened", &opened);
    Item::new(KIND, id, fields.encode())
}

/// The locks that a stored run has opened.
pub fn score(run: &Item) -> Result<u32, SaveError> {
    let fields = Fields::parse(&run.text);
    fields.check_version()?;
    fields.get("opened").ok_or(SaveError::Damaged("opened"))?;
    fields.count("opened")
}

/// The best score of some `runs`, if there is one that can be read.
pub fn best<'a>(runs: impl IntoIterator<Item = &'a Item>) -> Option<u32> {
    runs.into_iter().filter_map(|run| score(run).ok()).max()
}
