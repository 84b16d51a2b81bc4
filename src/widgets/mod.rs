//! Controls that know no game.

pub mod board;
pub mod button;
pub mod chart;
pub mod confirm;
pub mod dialog;
pub mod field;
pub mod figures;
pub mod keypad;
pub mod late;
pub mod padlock;
pub mod sending;
