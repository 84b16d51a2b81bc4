//! The numbers of Statistics, derived from the summaries of finished rounds alone.

mod dailies;
mod games;
mod trend;

use serde::{Deserialize, Serialize};

pub use dailies::{Dailies, Daily, dailies};
pub use games::{Finds, Game, Hider, Kind, SkillPoint, games, is_gradable};
pub use trend::{Direction, Stretch, Trend, stars, trend};

/// Wins in a row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Streak {
    pub current: u32,
    pub best: u32,
}

impl Streak {
    fn add(&mut self, won: bool) {
        self.current = if won { self.current + 1 } else { 0 };
        self.best = self.best.max(self.current);
    }
}
