//! What a link on Home or in Learn does to the game behind it.

use crate::together::MatchAction;
use crate::{Address, Game, OnShow, Shelves, Slot, Standing, World};

/// Moves on from a game that has ended, so that `address` opens on one to play. A daily keeps its result.
pub fn make_way(address: &Address, shelves: &mut dyn Shelves, world: &mut dyn World) {
    match OnShow::at(address, shelves) {
        OnShow::Rounds(slot) if slot.link().link.fixed_secret(0).is_none() => {
            slot.start_over(shelves, world)
        }
        OnShow::Match(slot) => {
            if let Some(ended) = finished(&slot, shelves) {
                slot.apply(&ended, MatchAction::Next, shelves, world).ok();
            }
        }
        OnShow::Puzzles(slot, _) if finished(&slot, shelves).is_some() => {
            slot.store.forget_own(shelves)
        }
        _ => {}
    }
}

fn finished<G: Game>(slot: &Slot<G>, shelves: &dyn Shelves) -> Option<G> {
    slot.load(shelves)
        .filter(|game| game.standing() == Standing::Finished)
}
