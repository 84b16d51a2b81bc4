//! The sentences of the games and of every refusal, shared by the page and its workers.

pub mod duel;
pub mod play;
pub mod refusal;
pub mod saving;
pub mod share;
pub mod words;
