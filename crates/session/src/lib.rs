//! The flow of play as pure values. Time, entropy and storage are handed in.
//!
//! A front end hands a [`Session`] an [`Action`], gets the next session or a [`Refusal`], and draws
//! its [`Phase`]. A [`Slot`] does the same and keeps the result on the [`Shelves`].

#![forbid(unsafe_code)]

mod action;
pub mod analysis;
mod budget;
mod deal;
pub mod duel;
mod erasing;
mod hosting;
mod notes;
mod phase;
pub mod puzzle;
mod retry;
mod run;
mod running;
mod session;
pub mod sharing;
mod shelves;
mod slot;
pub mod statistics;
pub mod together;
mod turns;
mod world;

pub use action::{Action, Objection, Refusal};
pub use erasing::erase_finished;
pub use hosting::Slip;
pub use notes::{Look, Marking, Notes};
pub use phase::Phase;
pub use session::Session;
pub use shelves::{MemoryShelves, Shelf, Shelves, Trouble};
pub use slot::{Kept, Slot};
pub use world::{Moment, World};
