use std::fmt;

use hunch_rules::entry;

/// A date of the Gregorian calendar, with no time and no time zone.
///
/// ```
/// let day = hunch_formats::Day::parse("2027-03-01").unwrap();
/// assert_eq!(day.daily_number(), 91);
/// ```
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize,
)]
#[serde(try_from = "Parts", into = "Parts")]
pub struct Day {
    year: i32,
    month: i32,
    day: i32,
}

impl Day {
    /// The day of daily number 1.
    pub const FIRST_DAILY: Self = Self {
        year: 2026,
        month: 12,
        day: 1,
    };

    /// That date, if the years 1000 to 9999 have it.
    pub fn new(year: i32, month: i32, day: i32) -> Option<Self> {
        let length = match month {
            2 if year % 4 == 0 && (year % 100 != 0 || year % 400 == 0) => 29,
            2 => 28,
            4 | 6 | 9 | 11 => 30,
            1..=12 => 31,
            _ => 0,
        };
        let exists = (1000..=9999).contains(&year) && (1..=length).contains(&day);
        exists.then_some(Self { year, month, day })
    }

    /// Reads `YYYY-MM-DD`.
    pub fn parse(text: &str) -> Option<Self> {
        let mut parts = text.split('-').map(|part| entry::number(part, false).ok());
        let day = Self::new(parts.next()??, parts.next()??, parts.next()??);
        day.filter(|_| parts.next().is_none())
    }

    /// Its year, its month and its day of the month.
    pub fn parts(self) -> (i32, i32, i32) {
        (self.year, self.month, self.day)
    }

    /// The day before, if the calendar has one.
    pub fn previous(self) -> Option<Self> {
        let (year, month, day) = self.parts();
        let last_of = |year, month| (28..=31).rev().find_map(|day| Self::new(year, month, day));
        (Self::new(year, month, day - 1))
            .or_else(|| last_of(year, month - 1))
            .or_else(|| last_of(year - 1, 12))
    }

    /// Its day of the week, from 0 for Monday to 6 for Sunday.
    pub fn weekday(self) -> u8 {
        // The first daily was on a Tuesday.
        self.daily_number().rem_euclid(7) as u8
    }

    /// The number of this day's puzzle. Consecutive days have consecutive numbers.
    pub fn daily_number(self) -> i32 {
        self.ordinal() - Self::FIRST_DAILY.ordinal() + 1
    }

    fn ordinal(self) -> i32 {
        // Years that start in March have their leap day last.
        let year = self.year - i32::from(self.month < 3);
        let month = (self.month + 9) % 12;
        year * 365 + year / 4 - year / 100 + year / 400 + (153 * month + 2) / 5 + self.day
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{:02}-{:02}", self.year, self.month, self.day)
    }
}

/// A day's serialised form. Reading one checks it again.
#[derive(serde::Serialize, serde::Deserialize)]
struct Parts(i32, i32, i32);

impl From<Day> for Parts {
    fn from(day: Day) -> Self {
        Self(day.year, day.month, day.day)
    }
}

impl TryFrom<Parts> for Day {
    type Error = &'static str;

    fn try_from(Parts(year, month, day): Parts) -> Result<Self, Self::Error> {
        Self::new(year, month, day).ok_or("not a date")
    }
}
