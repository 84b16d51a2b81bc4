//! One Fib's link, and its rounds as saves and the history keep them.

mod link;
mod played;

pub use link::FibLink;
pub use played::FibPlayed;
