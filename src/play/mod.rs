//! Boards, history, hint and result. They take values and callbacks, and know no mode.

mod advice;
pub mod attempt;
mod before_hint;
pub mod best;
pub mod card;
pub mod chips;
pub mod coaching;
pub mod code_board;
pub mod company;
pub mod counts;
pub mod daily;

pub mod corner;
pub mod door;
pub mod entry_row;
pub mod example;
pub mod guessing;
pub mod history;
pub mod lit;
pub mod name_field;
pub mod note_grid;
pub mod number_board;
pub mod number_line;
pub mod onward;
pub mod palette;
pub mod pictures;
pub mod qr_code;
mod race;
pub mod result;
pub mod stars;
mod step_card;
pub mod steps;
pub mod table;
pub mod tiles;
pub mod verdict;
mod walk;
