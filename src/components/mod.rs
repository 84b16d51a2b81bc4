//! What the games share. A view with no state is a plain function: a component costs bytes.

pub mod daily;
pub mod digit_board;
pub mod field;
mod guessing;
mod hint;
mod history;
mod hosting;
mod keypad;
mod memo;
pub mod number_line;
mod outcome;
pub mod parts;
pub mod report;
pub mod table;
