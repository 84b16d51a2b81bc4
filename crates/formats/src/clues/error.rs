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
pub enum Cause {
    /// There is no clue.
    Empty,
    /// There are more than [`MAX_CHARS`] characters.
    TooLong,
    /// There are more than [`MAX_CLUES`] clues.
    TooMany,
    /// A guess has this many places, and not three to six.
    Length(usize),
    /// A guess is not as long as most.
    #[allow(missing_docs)]
    OtherLength { found: usize, usual: usize },
    /// A guess has a colour or a letter where a digit belongs.
    NotDigits,
    /// A guess has no answer, or none that is certain.
    NoAnswer,
    /// An answer has more bulls and cows than its guess has places.
    #[allow(missing_docs)]
    TooManyRight { right: u8, length: u8 },
}

impl From<Cause> for ClueError {
    fn from(cause: Cause) -> Self {
        Self { line: None, cause }
    }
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
            Cause::OtherLength { found, usual } => write!(f, "{found} digits, not {usual}"),
            Cause::NotDigits => f.write_str("a guess that is not in digits"),
            Cause::NoAnswer => f.write_str("a guess with no clear answer"),
            Cause::TooManyRight { right, length } => write!(f, "{right} right digits of {length}"),
        }
    }
}

impl std::error::Error for ClueError {}
