//! What the page and its two workers say to each other: data, and never words or markup.
//!
//! A worker takes one request at a time. Page and workers always come from one release, so none of
//! this is versioned.

#[macro_use]
mod wire;

pub mod analysis;
pub mod clerk;
pub mod coach;
pub mod hint;
pub mod paper;
pub mod walk;

pub use wire::{Ask, Failure, Heard, Worker};
