//! The hooks that save a game and talk to the workers.

pub mod computer;
mod delivery;
pub mod export;
pub mod game;
pub mod gradebook;
pub mod grading;
pub mod history;
pub mod job;
pub mod lasting;
pub mod outbox;
mod queue;
