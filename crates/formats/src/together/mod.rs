//! Playing together: the links of a match and of a class, and the replies that carry results back.

//!
//! ```
//! use hunch_formats::together::{Attempt, ClassLink, Content, Name, Reply, RunId, find_replies};
//! use hunch_rules::{Move, Value};
//!
//! let class = ClassLink::parse("?mode=class&seed=room-12&rounds=1").unwrap();
//! let mut round = class.round(0).unwrap();
//! for guess in [50, 75, 70] {
//!     round.apply(Move::Guess(Value::Number(guess))).unwrap();
//! }
//! let content = Content::Class(class, vec![Attempt::of(&round).unwrap()]);
//! let reply = Reply::new(RunId(7), Name::read("Ada").unwrap(), content);
//!
//! let chat = format!("Ada: done! (https://example.org/?{})", reply.link());
//! assert_eq!(find_replies(&chat).unwrap()[0].reply, Ok(reply));
//! ```

mod attempt;
mod class_link;
mod class_notes;
mod handed_in;
mod match_link;
mod match_record;
mod name;
mod paste;

mod presenter_link;
mod reply;
mod reply_link;
mod score;
mod spreadsheet;
mod wire;
mod worksheet_link;

pub use attempt::Attempt;
pub use class_link::ClassLink;
pub use class_notes::ClassNotes;
pub use handed_in::HandedIn;
pub use match_link::{Against, MatchLink};
pub use match_record::MatchRecord;
pub use name::{Name, NameTooLong};
pub use paste::{Found, MAX_PASTE_BYTES, PasteTooLong, find_replies};
pub use presenter_link::{PresenterLink, Subject};
pub use reply::{Content, Exchange, Reply, Rival, RunId};
pub use reply_link::ReplyLink;
pub use score::{Outcome, Score};
pub use spreadsheet::{Cell, csv, tab_separated};
pub use worksheet_link::WorksheetLink;
