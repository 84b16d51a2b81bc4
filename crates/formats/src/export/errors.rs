use std::error::Error;
use std::fmt;

use serde::{Deserialize, Serialize};

use super::MAX_BYTES;

/// Why a file cannot be imported. Places are counted from 1.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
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

impl Error for FileError {}
