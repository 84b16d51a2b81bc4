//! One key on every shelf. It knows no game, so that the wasm holds it once.

use hunch_formats::{Fields, SaveError};

use crate::{Shelf, Shelves, World};

pub(crate) const PREFIX: &str = "hunch.sitting.";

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
pub(crate) struct Store(String);

/// Whether the save that was found on a shelf may be replaced, unless it cannot be read.
pub(crate) type Judge<'a> = &'a dyn Fn(Shelf, &str) -> Result<bool, SaveError>;

impl Store {
    pub fn new(name: &str) -> Self {
        Self(format!("{PREFIX}{name}"))
    }

    /// This tab's save.
    pub fn own(&self, shelves: &dyn Shelves) -> Option<String> {
        (shelves.get(Shelf::Page, &self.0)).or_else(|| shelves.get(Shelf::Tab, &self.0))
    }

    /// The save that all tabs share.
    pub fn shared(&self, shelves: &dyn Shelves) -> Option<String> {
        shelves.get(Shelf::Browser, &self.0)
    }

    /// What is on `shelf`, unless it is this page's own last save.
    pub fn foreign(&self, shelf: Shelf, shelves: &dyn Shelves) -> Option<String> {
        let own = shelves.get(Shelf::Page, &self.0);
        (shelves.get(shelf, &self.0)).filter(|found| Some(found) != own.as_ref())
    }

    /// Puts `text` on every shelf up to `reach`. It destroys nothing that cannot be read.
    pub fn write(
        &self,
        text: &str,
        reach: Shelf,
        judge: Judge,
        shelves: &mut dyn Shelves,
        world: &mut dyn World,
    ) -> Option<Trouble> {
        let mut trouble = None;
        for shelf in [Shelf::Tab, Shelf::Browser]
            .into_iter()
            .filter(|&shelf| shelf <= reach)
        {
            let found = self.foreign(shelf, shelves).unwrap_or_default();
            let verdict = if found.is_empty() {
                Ok(true)
            } else {
                judge(shelf, &found)
            };
            trouble = match verdict {
                Ok(false) => None,
                Err(SaveError::Newer) => Some(Trouble::Newer),
                Err(_) if !self.set_aside(&found, shelves, world) => Some(Trouble::LeftDamaged),
                _ if !shelves.set(shelf, &self.0, text) => Some(Trouble::Unsaved),
                _ => verdict.err().map(|_| Trouble::SetAside),
            }
            .or(trouble);
        }
        shelves.set(Shelf::Page, &self.0, text);
        trouble
    }

    fn set_aside(&self, damaged: &str, shelves: &mut dyn Shelves, world: &mut dyn World) -> bool {
        let key = format!("hunch.damaged.{}.{}", world.roll(), self.0);
        shelves.set(Shelf::Browser, &key, damaged)
    }

    pub fn forget_own(&self, shelves: &mut dyn Shelves) {
        shelves.remove(Shelf::Page, &self.0);
        shelves.remove(Shelf::Tab, &self.0);
    }

    pub fn forget_shared(&self, shelves: &mut dyn Shelves) {
        shelves.remove(Shelf::Browser, &self.0);
    }
}

/// When the last move of `save` was made, in milliseconds since 1970. An older save says 0.
pub(crate) fn last_moved(save: &str) -> u64 {
    let fields = Fields::parse(save);
    (fields.get("moved").and_then(|millis| millis.parse().ok())).unwrap_or(0)
}
