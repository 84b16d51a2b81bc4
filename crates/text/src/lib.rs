//! Which [`Message`] a value gets. The sentences are Fluent files in `locales/`, and a
//! [`Catalogue`] of them turns a message into text.

pub mod clues;
pub mod duel;
#[cfg(feature = "english")]
mod english;
pub mod fib;
pub mod friends;
pub mod hints;
pub mod history;
pub mod hosting;
pub mod lesson;
pub mod links;
pub mod locks;
pub mod matches;
mod message;
pub mod names;
pub mod paper;
pub mod path;
pub mod play;
pub mod reasons;
pub mod refusal;
pub mod replies;
pub mod review;
pub mod share;
pub mod win;

#[cfg(feature = "english")]
pub use english::English;
pub use message::{Argument, Catalogue, Message, Plain, all_of, one_of, peg_in_text, sentences};
