//! One Fib: Higher or Lower in which one "too low" or "too high" may be false.
//!
//! The adversary needs the exact [`Search`], so that and the coach stand here with the rules.
//!
//! ```
//! use hunch_rules::fib::{Fit, Host, Round};
//! use hunch_rules::{Answer, Range};
//!
//! let mut round = Round::new(Range::CLASSIC, 10, Host::Secret { number: 35, fib: 2 });
//! round.guess(50).unwrap();
//! round.guess(25).unwrap();
//! assert_eq!(round.turns()[1].answer, Answer::High);
//!
//! let fits = [10, 35, 70].map(|number| round.position().fit(number));
//! assert_eq!(fits, [Fit::Every, Fit::AllButOne, Fit::Out]);
//! ```

mod coach;
mod position;
mod round;
mod search;

pub use coach::{Advice, Judged, Plan, Verdict};
pub use position::{Counts, Fit, Position};
pub use round::{Host, Round};
pub use search::Search;

use crate::Range;

/// The most numbers in a range.
pub const MOST_NUMBERS: u32 = 120;
/// A fib that is drawn beforehand is one of this many first answers.
pub const LATEST_FIB: u8 = 6;

/// The most numbers that one guess always settles, then two, and so on. A test holds it against the
/// search, which a link can thus be read without.
const SETTLED: [u32; 10] = [1, 2, 3, 5, 9, 15, 25, 43, 75, 133];

/// The fewest guesses that always suffice in a range of up to [`MOST_NUMBERS`].
pub fn least_budget(range: Range) -> u8 {
    let too_few = SETTLED.iter().filter(|&&most| most < range.count());
    too_few.count() as u8 + 1
}
