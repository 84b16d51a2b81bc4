//! Today's lock: one puzzle a day, the same for everyone and in every release.
//!
//! ```
//! use hunch_formats::{Day, lock};
//!
//! let monday = Day::parse("2027-01-04").unwrap();
//! assert_eq!(lock::level(monday), 1);
//! assert_eq!(lock::clues(monday)[0].guess.length(), 3);
//! ```

mod link;
mod opened;

use hunch_rules::Code;

pub use crate::link::is_daily;
pub use link::LockLink;
pub use opened::Opened;

use crate::Day;
use crate::clues::{self, Clue};
use crate::dice::Dice;

/// What `hunch-solver locks` printed once. It is part of the link format, and never changes.
const TABLE: &str = include_str!("table.txt");
const OF_EACH_LEVEL: i32 = 53;

/// From 1 on Monday to 7 on Sunday.
pub fn level(day: Day) -> u8 {
    day.weekday() + 1
}

/// Of three stars, each wrong answer costs one and so does any help, down to one.
pub fn stars(wrong: u32, hinted: bool) -> u8 {
    3 - wrong.saturating_add(hinted.into()).min(2) as u8
}

/// The week picks a lock of the day's level, and the date renames its digits and its places.
pub fn clues(day: Day) -> Vec<Clue> {
    let week = day.daily_number().div_euclid(7).rem_euclid(OF_EACH_LEVEL);
    let line = TABLE
        .lines()
        .nth((i32::from(day.weekday()) * OF_EACH_LEVEL + week) as usize);
    let mut clues = clues::parse(line.unwrap_or_default()).unwrap_or_default();
    let mut dice = Dice::new(format!("lock/{day}").as_bytes());
    let digits = shuffled(10, &mut dice);
    let places = shuffled(clues[0].guess.length(), &mut dice);
    for Clue { guess, .. } in &mut clues {
        let rename = |&place: &u8| digits[usize::from(guess.digit(place))];
        *guess = Code::new(&Vec::from_iter(places.iter().map(rename))).unwrap_or(*guess);
    }
    clues
}

/// The numbers below `count`, by Fisher and Yates's shuffle.
fn shuffled(count: u8, dice: &mut Dice) -> Vec<u8> {
    let mut numbers = Vec::from_iter(0..count);
    for last in (1..numbers.len()).rev() {
        numbers.swap(last, dice.roll() as usize % (last + 1));
    }
    numbers
}
