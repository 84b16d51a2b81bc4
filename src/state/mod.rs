//! The hooks that save a session and talk to the workers.

mod delivery;
pub mod gradebook;
pub mod history;
pub mod job;
pub mod matches;
pub mod outbox;
mod queue;
pub mod session;
