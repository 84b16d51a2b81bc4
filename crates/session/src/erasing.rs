//! What goes from the shelves when the history is erased.

use hunch_formats::Fields;

use crate::slot::PREFIX;
use crate::together::NAME_KEY;
use crate::together::friends::{OWN_BOARD, SENT};
use crate::{Shelf, Shelves};

/// Removes finished rounds, dailies among them, and what was kept for friends. Rounds in play stay.
pub fn erase_finished(shelves: &mut dyn Shelves) {
    for shelf in [Shelf::Page, Shelf::Tab, Shelf::Browser] {
        for key in shelves.keys(shelf) {
            let is_for_friends = [NAME_KEY, OWN_BOARD, SENT]
                .iter()
                .any(|start| key.starts_with(start));
            if is_for_friends
                || key.starts_with(PREFIX)
                    && shelves
                        .get(shelf, &key)
                        .is_some_and(|save| has_ended(&save))
            {
                shelves.remove(shelf, &key);
            }
        }
    }
}

/// A match holds the save of each side.
fn has_ended(save: &str) -> bool {
    let fields = Fields::parse(save);
    let mut sides = ["side1", "side2"]
        .into_iter()
        .filter_map(|side| fields.get(side));
    fields.get("ended").is_some() || sides.any(has_ended)
}
