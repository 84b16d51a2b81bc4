//! Where a link's match is kept. All tabs share it, and the latest save wins.

use hunch_formats::together::MatchLink;

use super::{Match, MatchAction};
use crate::{Refusal, Shelf, Shelves, Trouble, World};

/// A match that has been saved, as far as that was possible.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KeptMatch {
    pub game: Match,
    pub trouble: Option<Trouble>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MatchSlot {
    link: MatchLink,
    key: String,
}

impl MatchSlot {
    pub fn new(link: MatchLink) -> Self {
        let key = format!("hunch.sitting.{}", link.query());
        Self { link, key }
    }

    /// The saved match, or a new one.
    pub fn open(&self, shelves: &mut dyn Shelves, world: &mut dyn World) -> KeptMatch {
        let saved = [Shelf::Browser, Shelf::Tab, Shelf::Page].into_iter();
        let saved = saved.filter_map(|shelf| self.read(shelf, shelves));
        let latest = saved.max_by_key(Match::step);
        let game = latest.unwrap_or_else(|| Match::new(self.link, world));
        self.keep(game, shelves, world)
    }

    /// Applies `action` and saves the result. If another tab has played on, its match is taken up
    /// instead: the action was meant for a screen that is out of date.
    pub fn apply(
        &self,
        game: &Match,
        action: MatchAction,
        shelves: &mut dyn Shelves,
        world: &mut dyn World,
    ) -> Result<KeptMatch, Refusal> {
        let foreign = self.foreign(Shelf::Browser, shelves);
        let other = foreign.and_then(|text| Match::decode(&text, self.link).ok());
        let next = match other.filter(|other| other.step() > game.step()) {
            Some(later) => later,
            None => game.apply(action, world)?,
        };
        Ok(self.keep(next, shelves, world))
    }

    fn keep(&self, game: Match, shelves: &mut dyn Shelves, world: &mut dyn World) -> KeptMatch {
        let (text, mut trouble) = (game.encode(), None);
        for shelf in [Shelf::Tab, Shelf::Browser] {
            let foreign = self.foreign(shelf, shelves);
            let unreadable = foreign.and_then(|found| Match::decode(&found, self.link).err());
            trouble = (shelves.replace(shelf, &self.key, &text, unreadable, world)).or(trouble);
        }
        shelves.set(Shelf::Page, &self.key, &text);
        KeptMatch { game, trouble }
    }

    /// What is on `shelf`, unless it is this page's own last save.
    fn foreign(&self, shelf: Shelf, shelves: &dyn Shelves) -> Option<String> {
        let own = shelves.get(Shelf::Page, &self.key);
        shelves
            .get(shelf, &self.key)
            .filter(|found| Some(found) != own.as_ref())
    }

    fn read(&self, shelf: Shelf, shelves: &dyn Shelves) -> Option<Match> {
        Match::decode(&shelves.get(shelf, &self.key)?, self.link).ok()
    }
}
