use std::error::Error;
use std::fmt;

use serde::{Deserialize, Serialize};

use super::MAX_BYTES;

/// Why a file's rounds cannot be imported.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ImportError {
    /// It is larger than [`MAX_BYTES`].
    TooLarge,
    /// It stops being JSON here.
    NotJson {
        /// Counted from 1.
        line: usize,
        /// Counted from 1.
        column: usize,
    },
    /// It is JSON, but not a history.
    NotAHistory,
    /// It comes from a later version.
    Newer,
    /// A round in it makes no sense.
    Round {
        /// Counted from 1.
        number: usize,
        /// The field at fault.
        field: &'static str,
    },
}

/// Why a whole file, items and all, cannot be imported. Places are counted from 1.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum FileError {
    /// It is larger than [`MAX_BYTES`].
    TooLarge,
    /// It stops being JSON at this line and column.
    NotJson(usize, usize),
    /// It is JSON, but not a history.
    NotAHistory,
    /// It comes from a later version.
    Newer,
    /// The round at this place makes no sense in this field.
    Round(usize, String),
    /// The item at this place is malformed or damaged.
    Item(usize),
}

impl From<ImportError> for FileError {
    fn from(error: ImportError) -> Self {
        match error {
            ImportError::TooLarge => Self::TooLarge,
            ImportError::NotJson { line, column } => Self::NotJson(line, column),
            ImportError::NotAHistory => Self::NotAHistory,
            ImportError::Newer => Self::Newer,
            ImportError::Round { number, field } => Self::Round(number, field.to_owned()),
        }
    }
}

impl fmt::Display for FileError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TooLarge => write!(f, "the file has more than {MAX_BYTES} bytes"),
            Self::NotJson(line, column) => write!(f, "not JSON at line {line}, column {column}"),
            Self::NotAHistory => f.write_str("the file is not a history"),
            Self::Newer => f.write_str("the file comes from a later version"),
            Self::Round(number, field) => {
                write!(
                    f,
                    "the field {field} of round {number} is missing or damaged"
                )
            }
            Self::Item(number) => write!(f, "item {number} is malformed"),
        }
    }
}

impl fmt::Display for ImportError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        FileError::from(*self).fmt(f)
    }
}

impl Error for FileError {}
impl Error for ImportError {}
