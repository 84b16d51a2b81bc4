//! The flow of play as pure values. Time, entropy and storage are handed in.
//!
//! Rounds ([`Session`]), matches and puzzles are each a [`Game`]. A front end hands one an action,
//! gets the next state or a [`Refusal`], and draws its phase. A [`Slot`] does the same and keeps the
//! result on the [`Shelves`].

#![forbid(unsafe_code)]

mod action;
mod address;
pub mod analysis;
mod budget;
mod deal;
pub mod doors;
pub mod duel;
pub mod example;
mod game;
mod hosting;
mod notes;
mod on_show;
pub mod path;
mod phase;
pub mod puzzle;
pub mod retry;
mod run;
mod running;
pub mod saves;
mod series;
mod session;
pub mod sharing;
mod shelves;
mod slot;
pub mod statistics;
mod store;
pub mod together;
mod turns;
pub mod walk;
mod world;

pub use action::{Action, Objection, Refusal};
pub use address::Address;
pub use game::{Game, Grant, Post, Standing, Want};
pub use hosting::Slip;
pub use notes::{Look, Marking, Notes};
pub use on_show::OnShow;
pub use phase::Phase;
pub use series::Series;
pub use session::Session;
pub use shelves::{MemoryShelves, Shelf, Shelves};
pub use slot::{Kept, Slot};
pub use store::Trouble;
pub use world::{Moment, World};
