use std::fmt;

use hunch_rules::Code;

/// One thing that a player has written down about a code. Places count from 0.
///
/// ```
/// use hunch_formats::Note;
///
/// let note = Note::At { digit: 6, place: 0 };
/// assert_eq!(note.to_string(), "at61");
/// assert_eq!(Note::parse("at61"), Some(note));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Note {
    /// The code has this digit.
    In(u8),
    /// The code lacks this digit.
    Out(u8),
    /// The code has this digit in this place.
    At {
        /// The digit.
        digit: u8,
        /// Its place.
        place: u8,
    },
    /// The code does not have this digit in this place.
    NotAt {
        /// The digit.
        digit: u8,
        /// The place that it is not in.
        place: u8,
    },
}

impl Note {
    /// The digit that it is about.
    pub fn digit(self) -> u8 {
        match self {
            Self::In(digit) | Self::Out(digit) => digit,
            Self::At { digit, .. } | Self::NotAt { digit, .. } => digit,
        }
    }

    /// Reads a note as it is saved: a word, the digit, and any place counted from 1.
    pub fn parse(text: &str) -> Option<Self> {
        let digit = |byte: u8| byte.is_ascii_digit().then(|| byte - b'0');
        let place = |byte: u8| {
            digit(byte)?
                .checked_sub(1)
                .filter(|&p| p < Code::MAX_LENGTH)
        };
        Some(match *text.as_bytes() {
            [b'i', b'n', d] => Self::In(digit(d)?),
            [b'o', b'u', b't', d] => Self::Out(digit(d)?),
            [b'a', b't', d, p] => Self::At {
                digit: digit(d)?,
                place: place(p)?,
            },
            [b'n', b'o', b't', d, p] => Self::NotAt {
                digit: digit(d)?,
                place: place(p)?,
            },
            _ => return None,
        })
    }
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::In(digit) => write!(f, "in{digit}"),
            Self::Out(digit) => write!(f, "out{digit}"),
            Self::At { digit, place } => write!(f, "at{digit}{}", place + 1),
            Self::NotAt { digit, place } => write!(f, "not{digit}{}", place + 1),
        }
    }
}
