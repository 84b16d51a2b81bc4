//! Opens a game from its save, and saves it after every action.

use hunch_formats::Pieces;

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
    pieces: Pieces,
    pub(crate) store: Store,
}

impl<G: Game> Slot<G> {
    pub fn new(link: G::Link) -> Self {
        let store = Store::new(&G::key(&link));
        Self {
            link,
            pieces: Pieces::Digits,
            store,
        }
    }

    /// The same game, whose saves say that it is drawn with `pieces`, if its board can be.
    pub fn drawn_with(self, pieces: Pieces) -> Self {
        let pieces = G::board(&self.link).map_or(Pieces::Digits, |board| pieces.on(board));
        Self { pieces, ..self }
    }

    pub fn pieces(&self) -> Pieces {
        self.pieces
    }

    pub fn link(&self) -> &G::Link {
        &self.link
    }

    /// The saved game, if there is one for this tab.
    pub fn load(&self, shelves: &dyn Shelves) -> Option<G> {
        self.find(shelves).map(|(game, _)| game)
    }

    /// The saved game, or a new one. Opening is no move, so it replaces no other tab's save.
    pub fn open(&self, shelves: &mut dyn Shelves, world: &mut dyn World) -> Kept<G> {
        let (mut game, moved) =
            (self.find(shelves)).unwrap_or_else(|| (G::start(&self.link, world), 0));
        game.reopen(&self.link, world);
        game.catch_up(self.of_other_tab(shelves), shelves);
        self.keep(game, moved, false, shelves, world)
    }

    /// Applies `action`, in the light of what other tabs have done, and saves the result.
    pub fn apply(
        &self,
        game: &G,
        action: G::Action,
        shelves: &mut dyn Shelves,
        world: &mut dyn World,
    ) -> Result<Kept<G>, Refusal> {
        let (mut before, now) = (game.clone(), world.now().millis);
        if !before.catch_up(self.of_other_tab(shelves), shelves) {
            return Ok(self.keep(before, now, false, shelves, world));
        }
        let after = before.apply(action, world)?;
        after.keep_beside(shelves);
        // Neither Stop nor a puzzle dealt ahead is a move.
        let is_idle = [&before, &after].map(G::standing) == [Standing::Finished; 2];
        let is_move = !is_idle && before.encode() != after.encode();
        let moved = match self.store.own(shelves) {
            Some(own) if !is_move => last_moved(&own),
            _ => now,
        };
        let results = after.results(&before);
        Ok(Kept {
            results,
            ..self.keep(after, moved, is_move, shelves, world)
        })
    }

    /// Makes `game` the one that opens here.
    pub fn put(&self, game: G, shelves: &mut dyn Shelves, world: &mut dyn World) {
        self.keep(game, world.now().millis, true, shelves, world);
    }

    pub(crate) fn read(&self, save: Option<String>) -> Option<G> {
        G::decode(&save?, &self.link).ok()
    }

    /// The game with the time of its last move.
    pub(crate) fn find(&self, shelves: &dyn Shelves) -> Option<(G, u64)> {
        let own = self.store.own(shelves);
        let shared = (self.store.shared(shelves)).filter(|shared| Some(shared) != own.as_ref());
        let dated = |save: Option<String>| Some((last_moved(save.as_ref()?), self.read(save)?));
        let (moved, game) = match (dated(own), dated(shared)) {
            (Some(own), Some(shared)) if own.1.is_behind(&shared.1) => shared,
            (Some(own), _) => own,
            (None, shared) => shared.filter(|shared| shared.1.is_taken_up())?,
        };
        Some((game, moved))
    }

    fn of_other_tab(&self, shelves: &dyn Shelves) -> Option<G> {
        self.read(self.store.foreign(Shelf::Browser, shelves))
    }

    fn keep(
        &self,
        game: G,
        moved: u64,
        is_move: bool,
        shelves: &mut dyn Shelves,
        world: &mut dyn World,
    ) -> Kept<G> {
        let judge = |shelf: Shelf, found: &str| {
            let other = G::decode(found, &self.link)?;
            Ok(shelf == Shelf::Tab || is_move && !game.is_behind(&other))
        };
        let trouble = game.reach(&self.link).and_then(|reach| {
            let text = self
                .pieces
                .mark(&format!("{}&moved={moved}", game.encode()));
            self.store.write(&text, reach, &judge, shelves, world)
        });
        Kept {
            game,
            trouble,
            results: Vec::new(),
        }
    }
}
