//! One key on the shelves. It knows no game, so that the wasm holds it once.

use hunch_formats::{Fields, Pieces, SaveError};

use crate::{Shelf, Shelves, World};

pub(crate) const PREFIX: &str = "hunch.sitting.";
/// Before a save's name, in a tab that has opened it.
const VISITED: &str = "hunch.visited.";
/// Ends a save that Home does not list. The next move writes the save without it.
const PUT_AWAY: &str = "&away";

/// What a player should know about a save.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    /// Storage is off or full.
    Unsaved,
    /// A damaged save was moved out of the way.
    SetAside,
    /// A damaged save could not be moved, so it was left and nothing was saved.
    LeftDamaged,
    /// A save from a later version was left, and nothing was saved.
    Newer,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Store(pub(crate) String);

impl Store {
    pub(crate) fn new(name: &str) -> Self {
        Self(format!("{PREFIX}{name}"))
    }

    /// What only this tab has: a game that stays with it, or one that could not be shared.
    pub(crate) fn own(&self, shelves: &dyn Shelves) -> Option<String> {
        (shelves.get(Shelf::Page, &self.0)).or_else(|| shelves.get(Shelf::Tab, &self.0))
    }

    pub(crate) fn shared(&self, shelves: &dyn Shelves) -> Option<String> {
        shelves.get(Shelf::Browser, &self.0)
    }

    /// Puts `text` on the shelf `reach`, or else on the longest-lived one under it that takes it, and
    /// on no other of those. It destroys nothing that fails the `check`.
    pub(crate) fn write(
        &self,
        text: &str,
        reach: Shelf,
        check: &dyn Fn(&str) -> Result<(), SaveError>,
        shelves: &mut dyn Shelves,
        world: &mut dyn World,
    ) -> Option<Trouble> {
        let (mut trouble, mut is_written) = (None, false);
        for shelf in Shelf::ALL.into_iter().rev().filter(|&shelf| shelf <= reach) {
            let found = shelves.get(shelf, &self.0).unwrap_or_default();
            let verdict = if found.is_empty() {
                Ok(())
            } else {
                check(&found)
            };

            trouble = trouble.or(match verdict {
                Err(SaveError::Newer) => Some(Trouble::Newer),
                Err(_) if !self.set_aside(&found, shelves, world) => Some(Trouble::LeftDamaged),
                _ => {
                    match is_written {
                        true => shelves.remove(shelf, &self.0),
                        false => is_written = shelves.set(shelf, &self.0, text),
                    }
                    match is_written {
                        true => verdict.err().map(|_| Trouble::SetAside),
                        false => Some(Trouble::Unsaved),
                    }
                }
            });
        }
        trouble
    }

    fn set_aside(&self, damaged: &str, shelves: &mut dyn Shelves, world: &mut dyn World) -> bool {
        let key = format!("hunch.damaged.{}.{}", world.roll(), self.0);
        shelves.set(Shelf::Browser, &key, damaged)
    }

    /// Drops what only this tab has.
    pub fn forget_own(&self, shelves: &mut dyn Shelves) {
        shelves.remove(Shelf::Page, &self.0);
        shelves.remove(Shelf::Tab, &self.0);
    }

    /// Notes that this tab has opened the game, and tells whether it had before.
    pub(crate) fn visit(&self, shelves: &mut dyn Shelves) -> bool {
        let (key, mut had) = (self.0.replacen(PREFIX, VISITED, 1), false);
        for shelf in [Shelf::Page, Shelf::Tab] {
            // A tab that was open in version 0.3.0 or earlier has only a save to show for it.
            had |= (shelves.get(shelf, &key).or_else(|| self.own(shelves)))
                .is_some_and(|it| it != "0");
            shelves.set(shelf, &key, "1");
        }
        had
    }

    /// Has the game open next as it does in a new tab: on one to play, and not on the last result.
    pub fn make_way(&self, shelves: &mut dyn Shelves) {
        for shelf in [Shelf::Page, Shelf::Tab] {
            shelves.set(shelf, &self.0.replacen(PREFIX, VISITED, 1), "0");
        }
    }

    /// Takes the game off Home until its next move. Nothing of it is lost.
    pub fn put_away(&self, shelves: &mut dyn Shelves) {
        for shelf in Shelf::ALL {
            if let Some(save) = shelves.get(shelf, &self.0) {
                shelves.set(shelf, &self.0, &(save + PUT_AWAY));
            }
        }
    }

    pub(crate) fn is_put_away(&self, shelves: &dyn Shelves) -> bool {
        let save = self.shared(shelves).or_else(|| self.own(shelves));
        save.is_some_and(|save| save.ends_with(PUT_AWAY))
    }
}

/// When the last move of `save` was made, in milliseconds since 1970. An older save says 0.
pub(crate) fn last_moved(save: &str) -> u64 {
    let fields = Fields::parse(save);
    (fields.get("moved").and_then(|millis| millis.parse().ok())).unwrap_or(0)
}

/// Version 0.3.0 kept a game in pegs under the key of the same game in digits. This gives each its own.
pub fn move_old_pegs(shelves: &mut dyn Shelves) {
    const LOOK: &str = "&look=pegs";
    for shelf in [Shelf::Tab, Shelf::Browser] {
        for key in shelves.keys(shelf) {
            let is_of_a_game = key.starts_with("hunch.opened.")
                || key.starts_with(PREFIX) && !key.contains(".own.");
            if let Some(text) = shelves
                .get(shelf, &key)
                .filter(|_| is_of_a_game && !key.ends_with(LOOK))
                && Pieces::read(&Fields::parse(&text)) == Pieces::Pegs
                && shelves.set(shelf, &format!("{key}{LOOK}"), &text)
            {
                shelves.remove(shelf, &key);
            }
        }
    }
}
