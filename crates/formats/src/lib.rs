//! All of Hunch that must stay readable for good: links, seeds, dailies, challenges and saves.
//!
//! Everything here is pure: the caller brings the date and the entropy.
//!
//! ```
//! use hunch_formats::{Day, Link, Mode};
//!
//! let today = Day::parse("2026-12-25").unwrap();
//! let link = Link::parse("?Secret=7408&utm_source=chat", today).unwrap();
//! assert_eq!(link.setup.mode, Mode::Bulls);
//! assert_eq!(link.fixed_secret(0).unwrap().to_string(), "7408");
//! assert_eq!(link.query(), "mode=bulls&secret=7408");
//! ```

#![forbid(unsafe_code)]
#![warn(missing_docs)]

mod analyse_link;
mod attempt;
mod challenge;

pub mod climb;
pub mod clues;
mod day;
pub mod dice;
pub mod export;
pub mod fib;
mod fields;
mod grade;
mod host;
mod item;
mod item_kinds;

mod link;
pub mod lock;
mod mode;
mod pegs_link;
mod pieces;
mod played;
mod puzzle_link;
mod record;
mod refusal;
mod seal;
mod setup;

mod summary;
pub mod together;

pub use analyse_link::AnalyseLink;
pub use attempt::{Attempt, Progress, Solves};
pub use challenge::Challenge;
pub use day::Day;
pub use fields::Fields;
pub use grade::Grade;
pub use item::Item;
pub use link::{Link, Source};
pub use mode::Mode;
pub use pieces::Pieces;
pub use played::{Origin, Played};
pub use puzzle_link::{PuzzleLink, PuzzleSource};
pub use record::{Record, Stamp};
pub use refusal::{LinkError, Problem, SaveError};
pub use setup::Setup;

pub use summary::Summary;

/// The version that saves and exports are written in. Every earlier one is read too.
pub const SAVE_VERSION: u32 = 1;

/// How much a link may hold. [`Link`] makes these public.
const MAX_CHARS: usize = 8192;
const MAX_SECRETS: usize = 1000;

/// A fact that the player has written down, rightly or wrongly. It never counts copies.
pub use hunch_rules::Fact as Note;
