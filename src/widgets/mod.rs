//! Controls that know no game.

pub mod button;
pub mod dialog;
pub mod field;
pub mod keypad;
pub mod late;
