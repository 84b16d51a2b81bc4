//! The flow of play as pure values. Time, entropy and storage are handed in.
//!
//! A [`Route`] says what an address opens. Each game is a [`Game`]: a front end hands it an action,
//! gets the next state or a [`Refusal`], and draws its phase. A [`Slot`] does the same and keeps the
//! result on the [`Shelves`].

#![forbid(unsafe_code)]

mod action;

pub mod analysis;

pub mod duel;
pub mod example;
pub mod fib;
mod game;

pub mod lesson;
mod notes;

pub mod path;

pub mod puzzle;
pub mod retry;
pub mod reveal;
mod route;
mod run;

pub mod saves;
mod series;
mod session;
pub mod sharing;
mod shelves;
mod slot;
pub mod statistics;
mod store;
pub mod together;

mod world;
pub mod you_hide;

pub use action::{Action, Objection, Refusal};

pub use game::{Assisted, Game, Grant, Post, Standing, Want};

pub use notes::{Look, Marking, Notes};

pub use route::{Route, step_opened_from};
pub use series::Series;
pub use session::{Phase, Session, Tally};
pub use shelves::{MemoryShelves, Shelf, Shelves};
pub use slot::{Kept, Slot};
pub use store::{Store, Trouble, move_old_pegs};
pub use world::{Moment, World};
