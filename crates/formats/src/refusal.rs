use std::error::Error;
use std::fmt;

use hunch_rules::entry::EntryError;
use hunch_rules::{Board, SecretError};

use crate::clues::ClueError;
use crate::{Day, MAX_CHARS, MAX_SECRETS, Mode};

/// Why a link cannot be played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LinkError {
    /// The parameter at fault, or nothing when it is the whole query.
    pub name: &'static str,
    /// Its value as given.
    pub value: String,
    /// What is wrong with it.
    pub problem: Problem,
}

/// What is wrong with a parameter.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Problem {
    /// The query has more than [`Link::MAX_CHARS`](crate::Link::MAX_CHARS) characters.
    TooLong,
    /// There are more than [`Link::MAX_SECRETS`](crate::Link::MAX_SECRETS) secrets.
    TooManySecrets,
    /// It needs a value.
    Blank,
    /// It is given twice, with different values.
    Twice,
    /// It is none of these words.
    NotOneOf(&'static [&'static str]),
    /// It is no whole number from the first to the second; the reader may say why.
    NotBetween(i32, i32, Option<EntryError>),
    /// It is no secret of this board.
    NoSecret(Board, SecretError),
    /// The range would run from the first number down to the second.
    EmptyRange(i32, i32),
    /// There are too few digits to fill this many places without repeats.
    TooFewDigits(u8),
    /// This other parameter is a source of secrets too.
    SecondSource(&'static str),
    /// This game has no such setting.
    NotInGame(Mode),
    /// This other parameter fixes the setting.
    FixedBy(&'static str),
    /// The challenge was cut or edited.
    Damaged,
    /// The challenge comes from a later version.
    Newer,
    /// It is not a date from [`Day::FIRST_DAILY`] to this day.
    NoSuchDaily(Day),
    /// Each of its values needs one of this other parameter.
    NeedsOneEach(&'static str),
    /// It has no place in this mode.
    Foreign,
    /// Its clues cannot be read.
    Clues(ClueError),
    /// It is no list of two to eight different colours, one for each digit.
    Colours,
}

/// Why a save cannot be opened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SaveError {
    /// This field is missing or makes no sense.
    Damaged(&'static str),
    /// It comes from a later version, and must be left as it is.
    Newer,
}

impl From<LinkError> for SaveError {
    fn from(error: LinkError) -> Self {
        Self::Damaged(error.name)
    }
}

impl From<ClueError> for LinkError {
    fn from(error: ClueError) -> Self {
        Self {
            name: "clues",
            value: String::new(),
            problem: Problem::Clues(error),
        }
    }
}

impl fmt::Display for LinkError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.name {
            "" => write!(f, "bad link: {}", self.problem),
            name => write!(f, "bad parameter {name}={:?}: {}", self.value, self.problem),
        }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TooLong => write!(f, "more than {MAX_CHARS} characters"),
            Self::TooManySecrets => write!(f, "more than {MAX_SECRETS} secrets"),
            Self::Blank => f.write_str("a value is needed"),
            Self::Twice => f.write_str("given twice, with different values"),
            Self::NotOneOf(words) => write!(f, "not one of {}", words.join(", ")),
            Self::NotBetween(least, most, cause) => {
                write!(f, "not a whole number from {least} to {most}")?;
                cause.map_or(Ok(()), |cause| write!(f, " ({cause})"))
            }
            Self::NoSecret(_, cause) => write!(f, "not a secret of this game ({cause})"),
            Self::EmptyRange(min, max) => write!(f, "the range from {min} to {max} is empty"),
            Self::TooFewDigits(places) => write!(f, "too few digits for {places} places"),
            Self::SecondSource(first) => write!(f, "{first} is a source of secrets too"),
            Self::NotInGame(mode) => write!(f, "not a setting of mode={}", mode.word()),
            Self::FixedBy(other) => write!(f, "already fixed by {other}"),
            Self::Colours => f.write_str("it is not two to eight different colours"),
            Self::NeedsOneEach(other) => write!(f, "each value needs one of {other}"),
            Self::Foreign => f.write_str("it has no place in this mode"),
            Self::Clues(cause) => cause.fmt(f),
            Self::Damaged => f.write_str("the code was cut or edited"),
            Self::Newer => f.write_str("the code comes from a later version"),
            Self::NoSuchDaily(today) => {
                write!(f, "not a date from {} to {today}", Day::FIRST_DAILY)
            }
        }
    }
}

impl fmt::Display for SaveError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Damaged(field) => write!(f, "the save's field {field} is missing or damaged"),
            Self::Newer => f.write_str("the save comes from a later version"),
        }
    }
}

impl Error for LinkError {}
impl Error for Problem {}
impl Error for SaveError {}
