//! Best play for Hunch's games: hints, reviews and what the answers so far give away.
//!
//! A *position* is the set of secrets that fit every answer. Its *total* is the least number of
//! further guesses, summed over those secrets. A [`Coach`] finds the total and a guess that reaches
//! it, exactly where its [`Effort`] allows, and otherwise as an estimate that says so. A
//! [`Reasoner`] shows why the facts of a position hold, and a [`Puzzle`] is solved by its steps alone.
//!
//! ```
//! use hunch_rules::{Answer, Board, Settings, Shape, Turn};
//! use hunch_solver::{Coach, Effort};
//!
//! let board = Board::Codes(Shape::CLASSIC);
//! let settings = Settings { board, budget: None, strict: false };
//! let turns = [("4730", 0, 2), ("0283", 0, 0), ("7496", 2, 1)].map(|(guess, bulls, cows)| Turn {
//!     guess: board.read(guess).unwrap(),
//!     answer: Answer::Score { bulls, cows },
//! });
//!
//! let advice = Coach::new().advise(&settings, &turns, Effort::THOUGHT, &mut |_| {}).unwrap();
//! assert_eq!((advice.total, advice.exact), (27, true));
//! ```

#![deny(unsafe_code)]
#![warn(missing_docs)]

mod adversary;
mod advice;
pub mod book;
mod coach;
mod codes;
mod critique;
mod effort;
mod numbers;
mod opponent;
mod purpose;
mod puzzle;
mod reason;
mod review;

pub use advice::{Advice, Contradiction};
pub use coach::Coach;
pub use critique::{Critique, Flaw, Habit, Remark, Taught, Verdict};
pub use effort::Effort;
pub use opponent::Strength;
pub use purpose::Purpose;
pub use puzzle::Puzzle;
pub use reason::{Count, Fact, Focus, Lead, Reasoner, Rule, Step, WrongNote};
pub use review::{MoveReview, Review};
