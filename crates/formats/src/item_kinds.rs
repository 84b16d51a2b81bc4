//! What each kind's reader makes of a stored item.

use crate::together::{HandedIn, MatchRecord};
use crate::{Attempt, Item, SaveError};

impl Item {
    /// Whether its kind's reader cannot read it. One from a later version is not damaged.
    pub fn is_damaged(&self) -> bool {
        let fault = match self.kind.as_str() {
            Attempt::KIND => Attempt::decode(&self.text).err(),
            MatchRecord::KIND => MatchRecord::of_item(self).err(),
            HandedIn::KIND => HandedIn::of_item(self).err(),
            _ => None,
        };
        matches!(fault, Some(SaveError::Damaged(_)))
    }

    /// Whether it takes the place of the `stored` item with its id: that one is damaged, or is a
    /// puzzle that was first solved by its shared link and has now been solved at its level.
    pub fn supersedes(&self, stored: &Self) -> bool {
        let has_level = |item: &Self| Some(Attempt::decode(&item.text).ok()?.level.is_some());
        let gains_level = || (has_level(stored), has_level(self)) == (Some(false), Some(true));
        self != stored && (stored.is_damaged() || self.kind == Attempt::KIND && gains_level())
    }
}
