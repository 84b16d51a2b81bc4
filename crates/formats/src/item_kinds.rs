//! What each kind's reader makes of a stored item.

use crate::fib::FibPlayed;
use crate::lock::Opened;
use crate::together::{ClassNotes, HandedIn, MatchRecord};
use crate::{Attempt, Item, SaveError, climb};

impl Item {
    /// Whether its kind's reader cannot read it. One from a later version is not damaged.
    pub fn is_damaged(&self) -> bool {
        let fault = match self.kind.as_str() {
            Attempt::KIND => Attempt::decode(&self.text).err(),
            Opened::KIND => Opened::of_item(self).err(),
            climb::KIND => climb::score(self).err(),
            FibPlayed::KIND => FibPlayed::of_item(self).err(),
            MatchRecord::KIND => MatchRecord::of_item(self).err(),
            HandedIn::KIND => HandedIn::of_item(self).err(),
            ClassNotes::KIND => ClassNotes::of_item(self).err(),
            _ => None,
        };
        matches!(fault, Some(SaveError::Damaged(_)))
    }

    /// Whether it takes the place of the `stored` item with its id: that one is damaged, holds earlier
    /// notes on a class, a later try at a daily lock or an earlier point of a climb, or is a puzzle that
    /// was solved by its shared link and now at its level.
    pub fn supersedes(&self, stored: &Self) -> bool {
        let has_level = |item: &Self| Some(Attempt::decode(&item.text).ok()?.level.is_some());
        let changed = |item: &Self| Some(ClassNotes::of_item(item).ok()?.changed);
        let ended = |item: &Self| Some(Opened::of_item(item).ok()?.ended);
        let opened = |item: &Self| climb::score(item).ok();
        let is_better = || match self.kind.as_str() {
            Attempt::KIND => (has_level(stored), has_level(self)) == (Some(false), Some(true)),
            ClassNotes::KIND => changed(stored).is_some_and(|then| Some(then) < changed(self)),
            Opened::KIND => ended(self).is_some_and(|now| Some(now) < ended(stored)),
            climb::KIND => opened(stored).is_some_and(|then| Some(then) < opened(self)),
            _ => false,
        };
        self != stored && (stored.is_damaged() || is_better())
    }
}
