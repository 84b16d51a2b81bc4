use crate::link::read_daily_date;
use crate::puzzle_link::{OF_ANALYSE, OF_GUESSING};
use crate::{Day, Fields, LinkError, Problem};

/// What `mode=puzzle&daily` asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LockLink {
    /// The lock's day.
    pub day: Day,
    /// Whether it offers hints.
    pub hints: bool,
}

impl LockLink {
    /// The link to the lock of `day`, with hints.
    pub fn new(day: Day) -> Self {
        Self { day, hints: true }
    }

    /// Reads a link's parameters. A bare `daily` means `today`, and later days are refused.
    pub fn read(fields: &Fields, today: Day) -> Result<Self, LinkError> {
        fields.refuse_any(&OF_GUESSING[1..], Problem::Foreign)?;
        fields.refuse_any(&OF_ANALYSE, Problem::Foreign)?;
        fields.refuse_any(&["level", "clues"], Problem::FixedBy("daily"))?;
        Ok(Self {
            day: read_daily_date(fields, today)?,
            hints: fields.switch("hints")?.unwrap_or(true),
        })
    }

    /// The shortest query that opens the same on any later day, without its `?`.
    pub fn query(&self) -> String {
        let hints = if self.hints { "" } else { "&hints=off" };
        format!("mode=puzzle&daily={}{hints}", self.day)
    }
}
