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

mod attempt;
mod challenge;
mod clue_links;
pub mod clues;
mod day;
pub mod dice;
pub mod export;
mod fields;
mod host;
mod item;
mod item_kinds;
mod limits;
mod link;
mod mode;
mod note;
mod pegs_link;
mod pieces;
mod played;
mod record;
mod refusal;
mod seal;
mod setup;
mod sitting;
mod summary;
pub mod together;

pub use attempt::{Attempt, Progress, Solves};
pub use challenge::Challenge;
pub use clue_links::{AnalyseLink, ClueLinkError, PuzzleLink, PuzzleSource};
pub use day::Day;
pub use fields::Fields;
pub use item::Item;
pub use link::{Link, Source};
pub use mode::Mode;
pub use note::Note;
pub use pieces::{Drawn, Pieces};
pub use played::{Origin, Played};
pub use record::{Grade, Record, Stamp};
pub use refusal::{LinkError, Problem, SaveError};
pub use setup::Setup;
pub use sitting::{Mark, Sitting, Stage, Tally};
pub use summary::Summary;

/// The version that saves and exports are written in. Every earlier one is read too.
pub const SAVE_VERSION: u32 = 1;
