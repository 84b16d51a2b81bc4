//! The one save of a link: it opens the game, follows other tabs, and saves after every action.

use crate::store::{Store, last_moved};
use crate::{Game, Post, Refusal, Shelf, Shelves, Standing, Trouble, World};

/// A game that has been saved, as far as that was possible.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Kept<G> {
    pub game: G,
    pub trouble: Option<Trouble>,
    pub results: Vec<Post>,
}

/// Where the game of one link is kept.
#[derive(Clone, PartialEq)]
pub struct Slot<G: Game> {
    link: G::Link,
    pub store: Store,
    /// Whether a whole room plays it, so that it is nothing of this device's.
    is_on_stage: bool,
}

impl<G: Game> Slot<G> {
    pub fn new(link: G::Link) -> Self {
        let store = Store::new(&G::key(&link));
        Self {
            link,
            store,
            is_on_stage: false,
        }
    }

    /// The same game as the lesson `name` shows it: kept in its tab, and apart from Home and the history.
    pub fn on_stage(&self, name: &str) -> Self {
        Self {
            link: self.link.clone(),
            store: Store::new(&format!("stage-{name}.{}", G::key(&self.link))),
            is_on_stage: true,
        }
    }

    pub fn link(&self) -> &G::Link {
        &self.link
    }

    /// The saved game, if there is one.
    pub fn load(&self, shelves: &dyn Shelves) -> Option<G> {
        self.find(None, shelves).map(|(game, _)| game)
    }

    /// The saved game, or a new one.
    pub fn open(&self, shelves: &mut dyn Shelves, world: &mut dyn World) -> Kept<G> {
        let is_back = self.store.visit(shelves);
        if let Some((own, shared)) = self.store.own(shelves).zip(self.store.shared(shelves)) {
            // Practice that is not under way leads back to the result that it followed.
            let is_spent = |game: G| match game.stays_in_tab() {
                true => game.standing() != Standing::UnderWay,
                false => own == shared || last_moved(&own) < last_moved(&shared),
            };
            if G::decode(&own, &self.link).is_ok_and(is_spent) {
                self.store.forget_own(shelves);
            }
        }
        let Some((game, moved)) = self.find(None, shelves) else {
            let game = self.start(shelves, world);
            return self.put(game, shelves, world);
        };
        let goes_on = is_back && (moved == 0 || !world.now().is_days_after(moved));
        match game.afresh(&self.link, world).filter(|_| !goes_on) {
            // Opening is no move, so other tabs keep what they show until this one is played in.
            Some(mut fresh) => {
                fresh.take_beside(shelves);
                self.write(fresh, None, moved, Shelf::Tab, shelves, world)
            }
            None => Kept::of(game),
        }
    }

    /// What has become of `game` in other tabs, if anything has. One that was erased starts anew.
    pub fn newer(&self, game: &G, shelves: &dyn Shelves, world: &mut dyn World) -> Option<G> {
        let newest = self.find(Some(game), shelves).map(|(newest, _)| newest);
        Some(newest.unwrap_or_else(|| self.start(shelves, world)))
            .filter(|newest| newest.encode() != game.encode())
    }

    /// Applies `action` to the newest save, and saves the result. An action that was meant for a
    /// round that has since ended is dropped.
    pub fn apply(
        &self,
        meant: &G,
        action: G::Action,
        shelves: &mut dyn Shelves,
        world: &mut dyn World,
    ) -> Result<Kept<G>, Refusal> {
        let found = self.find(Some(meant), shelves);
        let (before, moved) = match found {
            Some((game, moved)) if game.encode() == meant.encode() || game.continues(meant) => {
                (game, moved)
            }
            Some((game, _)) => return Ok(Kept::of(game)),
            // It was erased, or has never been saved.
            None if meant.standing() == Standing::Finished => return Ok(self.open(shelves, world)),
            None => (meant.clone(), 0),
        };
        let after = before.apply(action, world)?;
        if after.encode() == before.encode() {
            return Ok(Kept::of(after));
        }
        after.keep_beside(shelves);
        // Later than the last move, even by a clock that stands still or was put back.
        let moved = world.now().millis.max(moved.saturating_add(1));
        let mut results = after.results(&before);
        results.retain(|_| !self.is_on_stage);
        let kept = self.write(after, Some(&before), moved, Shelf::Browser, shelves, world);
        Ok(Kept { results, ..kept })
    }

    /// Makes `game` the one that opens here.
    pub fn put(&self, game: G, shelves: &mut dyn Shelves, world: &mut dyn World) -> Kept<G> {
        self.write(
            game,
            None,
            world.now().millis,
            Shelf::Browser,
            shelves,
            world,
        )
    }

    /// The newest game, with the time of its last move. A save of the `known` game is not read again.
    pub(crate) fn find(&self, known: Option<&G>, shelves: &dyn Shelves) -> Option<(G, u64)> {
        let read = |save: Option<String>| {
            let save = save?;
            let game = known
                .filter(|known| is_save_of(&save, &known.encode()))
                .cloned();
            Some((
                game.or_else(|| G::decode(&save, &self.link).ok())?,
                last_moved(&save),
            ))
        };
        let (mut game, moved) = match read(self.store.own(shelves)) {
            Some(own) if own.0.stays_in_tab() => own,
            Some(own) => read(self.store.shared(shelves))
                .filter(|shared| shared.1 > own.1)
                .unwrap_or(own),
            None => read(self.store.shared(shelves))?,
        };
        game.take_beside(shelves);
        Some((game, moved))
    }

    fn start(&self, shelves: &dyn Shelves, world: &mut dyn World) -> G {
        let mut game = G::start(&self.link, world);
        game.take_beside(shelves);
        game
    }

    fn write(
        &self,
        game: G,
        known: Option<&G>,
        moved: u64,
        reach: Shelf,
        shelves: &mut dyn Shelves,
        world: &mut dyn World,
    ) -> Kept<G> {
        let check = |save: &str| match known {
            Some(known) if is_save_of(save, &known.encode()) => Ok(()),
            _ => G::decode(save, &self.link).map(drop),
        };
        let reach = if game.stays_in_tab() || self.is_on_stage {
            Shelf::Tab
        } else {
            reach
        };
        let text = format!("{}&moved={moved}", game.encode());
        Kept {
            trouble: self.store.write(&text, reach, &check, shelves, world),
            ..Kept::of(game)
        }
    }
}

impl<G> Kept<G> {
    fn of(game: G) -> Self {
        Self {
            game,
            trouble: None,
            results: Vec::new(),
        }
    }
}

fn is_save_of(save: &str, game: &str) -> bool {
    save.strip_prefix(game)
        .is_some_and(|rest| rest.starts_with("&moved="))
}
