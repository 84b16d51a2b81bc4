//! The hooks that save a session and talk to the workers.

mod delivery;
pub mod history;
pub mod job;
pub mod outbox;
mod queue;
pub mod session;
