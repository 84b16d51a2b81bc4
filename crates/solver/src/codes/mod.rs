//! Bulls and Cows at any size.
//!
//! [`Tutor`] answers questions about a round from the book, by exact search, or with an estimate.
//! The search sees only sets of secrets, which it examines through a [`scan::Scanner`].

mod bounds;
mod budget;
mod chance;
mod chase;
mod estimate;
mod memo;
mod model;
mod review;
mod scan;
mod search;
mod simd;
mod space;
mod symmetry;
mod tables;
mod trial;
mod tutor;

pub use memo::scatter;
pub use space::next_ordering;
pub use tutor::{Engine, Tutor};
