use std::collections::BTreeMap;

use hunch_formats::lock::Opened;
use hunch_formats::{Day, Origin, Summary};
use hunch_rules::Status;
use serde::{Deserialize, Serialize};

use super::Streak;
use crate::Session;

/// Every daily that was played to its end.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Dailies {
    /// By date.
    pub days: Vec<Daily>,
    pub streak: Streak,
}

/// The try that counts for a day: the first to end.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Daily {
    pub day: Day,
    /// Its record's id.
    pub id: String,
    pub won: bool,
    pub guesses: u32,
    /// Whether it was played on its own day, as the streak asks.
    pub on_time: bool,
}

impl Dailies {
    /// The days of the daily locks that were `opened`, which are by date. No lock is lost.
    pub fn of_locks(opened: &[Opened], today: Day) -> Self {
        let days = Vec::from_iter(opened.iter().map(|lock| Daily {
            day: lock.day,
            id: lock.day.to_string(),
            won: true,
            guesses: lock.wrong + 1,
            on_time: lock.began == lock.day,
        }));
        let streak = streak(&days, today.daily_number());
        Self { days, streak }
    }

    pub fn on(&self, day: Day) -> Option<&Daily> {
        let found = self.days.binary_search_by_key(&day, |daily| daily.day);
        found.ok().map(|index| &self.days[index])
    }
}

impl Session {
    /// Whether this is another try than the `first` at its daily, and is not yet marked as one.
    pub fn repeats(&self, first: &Daily) -> bool {
        let is_first = self.stamp.as_ref().is_some_and(|it| it.id == first.id);
        self.daily() == Some(first.day) && !is_first && !self.is_second_try()
    }
}

/// `rounds` are oldest first.
pub fn dailies(rounds: &[Summary], today: Day) -> Dailies {
    let mut first_tries = BTreeMap::new();
    for round in rounds {
        if let Origin::Daily(day) = round.origin {
            first_tries.entry(day).or_insert_with(|| Daily {
                day,
                id: round.stamp.id.clone(),
                won: round.status == Status::Won,
                guesses: round.guesses,
                on_time: round.began == day,
            });
        }
    }
    let days: Vec<Daily> = first_tries.into_values().collect();
    let streak = streak(&days, today.daily_number());
    Dailies { days, streak }
}

fn streak(days: &[Daily], today: i32) -> Streak {
    let (mut streak, mut last) = (Streak::default(), 0);
    // After travel to the west the latest daily can be tomorrow's. A later one means a wrong clock.
    for daily in days.iter().filter(|d| d.day.daily_number() <= today + 1) {
        let number = daily.day.daily_number();
        if number != last + 1 {
            streak.current = 0;
        }
        streak.add(daily.won && daily.on_time);
        last = number;
    }
    // Today's is still open.
    if last < today - 1 {
        streak.current = 0;
    }
    streak
}
