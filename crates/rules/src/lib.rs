//! The rules of Hunch's games as pure values: no browser, clock, entropy or wording.
//!
//! Higher or Lower and Duel are played on a [`Range`], Bulls and Cows on a [`Shape`]. A [`Round`]
//! is its [`Settings`], its [`Host`] and the [`Move`]s applied to it.
//!
//! ```
//! use hunch_rules::{Answer, Board, Host, Move, Range, Round, Settings, Status, Value};
//!
//! let board = Board::Numbers(Range::CLASSIC);
//! let settings = Settings { board, budget: Some(10), strict: false };
//! let mut round = Round::new(settings, Host::Secret(Value::Number(35)));
//!
//! round.apply(Move::Guess(board.read(" 50 ").unwrap())).unwrap();
//! assert_eq!(round.turns()[0].answer, Answer::High);
//! assert_eq!(round.position().count(), 49);
//!
//! round.apply(Move::Guess(Value::Number(35))).unwrap();
//! assert_eq!(round.status(), Status::Won);
//! ```

#![no_std]
#![forbid(unsafe_code)]
#![warn(missing_docs)]

extern crate alloc;

mod board;
mod code;
mod conflict;
pub mod entry;
mod errors;
mod fact;
pub mod fib;
mod position;
mod range;
mod round;
mod shape;
pub mod stars;
mod turn;
#[cfg(feature = "serde")]
mod wire;

pub use board::{Board, SecretError};
pub use code::Code;
pub use fact::Fact;
pub use position::Position;
pub use range::Range;
pub use round::{Doubt, Host, Move, MoveError, Round, Settings, Status};
pub use shape::{Shape, ShapeError};
pub use turn::{Answer, Turn, Value};
