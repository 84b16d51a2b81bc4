use hunch_formats::{Day, Stamp};

/// A point in time, as the player's clock and calendar have it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Moment {
    /// Since 1970.
    pub millis: u64,
    pub today: Day,
    /// From 0 to 23.
    pub hour: u8,
}

impl Moment {
    /// Whether `millis` was on an earlier day, to within an hour.
    pub fn is_days_after(self, millis: u64) -> bool {
        self.millis.saturating_sub(millis) > u64::from(self.hour.max(1)) * 3_600_000
    }
}

/// The time and the entropy that play needs from outside.
pub trait World {
    fn now(&self) -> Moment;

    /// Uniform random bits.
    fn roll(&mut self) -> u32;

    fn unique_id(&mut self) -> String {
        format!("{}-{}-{}", self.roll(), self.roll(), self.roll())
    }

    /// Tells one go at a challenge or a class from all others.
    fn run_id(&mut self) -> u64 {
        u64::from(self.roll()) << 32 | u64::from(self.roll())
    }

    /// Made as a round ends, not as it starts: two tabs can take up the same saved round.
    fn stamp(&mut self) -> Stamp {
        Stamp {
            id: self.unique_id(),
            ended: self.now().millis,
        }
    }
}
