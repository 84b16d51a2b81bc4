use std::fmt;

/// The most clues in a text.
pub const MAX_CLUES: usize = 100;
/// The most characters in a text.
pub const MAX_CHARS: usize = 10_000;

/// Why a text is not a list of clues.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ClueError {
    /// The line at fault, counted from 1, unless it is the whole text.
    pub line: Option<usize>,
    /// What is wrong with it.
    pub cause: Cause,
}

/// What is wrong with a line of clues.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cause {
    /// There is no clue.
    Empty,
    /// There are more than [`MAX_CHARS`] characters.
    TooLong,
    /// There are more than [`MAX_CLUES`] clues.
    TooMany,
    /// A guess has this many digits, and not three to six.
    Length(usize),
    /// A guess is not as long as most.
    OtherLength {
        /// Its digits.
        found: u8,
        /// Those of most guesses.
        first: u8,
        /// The line of the first of them.
        first_line: usize,
    },
    /// A guess has no answer.
    NoAnswer,
    /// An answer is one number, which may be bulls or cows.
    HalfAnswer,
    /// An answer gives its bulls twice, or its cows.
    Twice,
    /// An answer has more right digits than its guess has places.
    TooManyRight {
        /// Its bulls and cows.
        right: u8,
        /// The places.
        length: u8,
    },
    /// Nothing says whether `B` is for bulls, as in `1B2C`, or for cows, as in `1A2B`.
    UnclearB,
    /// This word or number has no place in an answer. It is cut to 20 characters.
    Unknown(String),
    /// Nothing certain says what two bare numbers stand for.
    UnclearColumns,
    /// A guess's first digit may be the number of its turn.
    UnclearGuess,
    /// A guess is in colours, and nothing says how many the game has.
    Colours,
}

impl fmt::Display for ClueError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(line) = self.line {
            write!(f, "line {line}: ")?;
        }
        match &self.cause {
            Cause::Empty => f.write_str("no clues"),
            Cause::TooLong => write!(f, "more than {MAX_CHARS} characters"),
            Cause::TooMany => write!(f, "more than {MAX_CLUES} clues"),
            Cause::Length(found) => write!(f, "a guess of {found} digits, not 3 to 6"),
            Cause::OtherLength {
                found,
                first,
                first_line,
            } => {
                write!(
                    f,
                    "a guess of {found} digits, but {first} in line {first_line}"
                )
            }
            Cause::NoAnswer => f.write_str("a guess with no answer"),
            Cause::HalfAnswer => f.write_str("one number, which may be bulls or cows"),
            Cause::Twice => f.write_str("bulls or cows given twice"),
            Cause::TooManyRight { right, length } => write!(f, "{right} right digits of {length}"),
            Cause::UnclearB => f.write_str("B may be bulls or cows"),
            Cause::Unknown(word) => write!(f, "{word:?} is no part of an answer"),
            Cause::UnclearColumns => f.write_str("the columns may not be bulls and then cows"),
            Cause::UnclearGuess => f.write_str("the first digit may be the number of the turn"),
            Cause::Colours => f.write_str("a guess of colours, not digits"),
        }
    }
}

impl std::error::Error for ClueError {}
