//! Why the facts of a position hold, one small step at a time.

mod check;
mod claim;
mod counts;
mod infer;
mod known;
mod lead;
mod reasoner;
mod step;
mod suppose;

pub(crate) use self::known::Facts;
pub use self::lead::{Focus, Lead};
pub use self::reasoner::Reasoner;
pub use self::step::{Count, Rule, Step, WrongNote};
pub use hunch_rules::Fact;
