//! The only code that touches the browser's services. It moves strings and bytes, and decides nothing.

#[macro_use]
pub mod parts;
#[macro_use]
pub mod words;

pub mod address;
mod catalogue;
pub mod clock;
pub mod dates;
pub mod dom;
pub mod double_click;
pub mod failure;
pub mod files;
pub mod keys;
pub mod language;
pub mod peg;
pub mod pieces;
pub mod share;
pub mod sound;
pub mod storage;
pub mod worker;
