//! One component a screen. Each game holds its state, and `screens.rs` lists them all.

mod analyse;
mod bulls;
mod duel;
mod fib;
mod friend_reply;
mod higher_lower;
mod home;
mod learn;
mod matches;
mod pupil;
mod puzzle;
mod refused;
mod results;
mod rounds;
mod screens;
mod teachers;

mod worksheet;
mod you_hide;

pub use screens::{part_for, parts, view};
