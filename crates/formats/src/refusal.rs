use hunch_rules::entry::EntryError;
use hunch_rules::{Board, SecretError};

use crate::{Day, Mode};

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
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
