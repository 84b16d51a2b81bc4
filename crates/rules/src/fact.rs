use core::fmt;

use crate::Code;

/// Something that is true or false of a code. Places count from 0.
///
/// ```
/// use hunch_rules::Fact;
///
/// let fact = Fact::At { digit: 6, place: 0 };
/// assert_eq!(fact.to_string(), "at61");
/// assert_eq!(Fact::parse("at61"), Some(fact));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Fact {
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
    /// The code has this digit at least this often.
    Least {
        /// The digit.
        digit: u8,
        /// Two or more: at least once is [`Fact::In`].
        times: u8,
    },
    /// The code has this digit at most this often.
    Most {
        /// The digit.
        digit: u8,
        /// One or more: never is [`Fact::Out`].
        times: u8,
    },
}

impl Fact {
    /// That the code has `digit` at least so many `times`.
    pub fn least(digit: u8, times: u8) -> Self {
        match times {
            1 => Self::In(digit),
            _ => Self::Least { digit, times },
        }
    }

    /// That the code has `digit` at most so many `times`.
    pub fn most(digit: u8, times: u8) -> Self {
        match times {
            0 => Self::Out(digit),
            _ => Self::Most { digit, times },
        }
    }

    /// Whether it is true of `code`.
    pub fn holds(self, code: Code) -> bool {
        let copies = code.digits().filter(|&digit| digit == self.digit()).count();
        match self {
            Self::In(_) => copies > 0,
            Self::At { digit, place } => code.digits().nth(place.into()) == Some(digit),
            Self::Least { times, .. } => copies >= times.into(),
            Self::Out(_) | Self::NotAt { .. } | Self::Most { .. } => !self.opposite().holds(code),
        }
    }

    /// Whether it says how often a digit is there, and not only whether or where.
    pub fn counts_copies(self) -> bool {
        matches!(self, Self::Least { .. } | Self::Most { .. })
    }

    /// The digit that it is about.
    pub fn digit(mut self) -> u8 {
        *self.digit_mut()
    }

    /// The fact that holds just when this one does not.
    pub fn opposite(self) -> Self {
        match self {
            Self::In(digit) => Self::Out(digit),
            Self::Out(digit) => Self::In(digit),
            Self::At { digit, place } => Self::NotAt { digit, place },
            Self::NotAt { digit, place } => Self::At { digit, place },
            Self::Least { digit, times } => Self::most(digit, times.saturating_sub(1)),
            Self::Most { digit, times } => Self::least(digit, times.saturating_add(1)),
        }
    }

    /// The same fact about another digit.
    pub fn about(mut self, digit: u8) -> Self {
        *self.digit_mut() = digit;
        self
    }

    /// Reads a fact as it is saved: a word, the digit, and any place counted from 1 or number of times.
    pub fn parse(text: &str) -> Option<Self> {
        let (word, figures) = text.split_at(text.find(|c: char| c.is_ascii_digit())?);
        let (digit, number) = match *figures.as_bytes() {
            [digit] => (digit - b'0', 0),
            [digit, number @ b'1'..=b'9'] => (digit - b'0', number - b'0'),
            _ => return None,
        };
        let place = number.saturating_sub(1);
        Some(match (word, number) {
            ("in", 0) => Self::In(digit),
            ("out", 0) => Self::Out(digit),
            ("at", 1..=Code::MAX_LENGTH) => Self::At { digit, place },
            ("not", 1..=Code::MAX_LENGTH) => Self::NotAt { digit, place },
            ("least", 1..=Code::MAX_LENGTH) => Self::least(digit, number),
            ("most", 1..=Code::MAX_LENGTH) => Self::most(digit, number),
            _ => return None,
        })
    }

    fn digit_mut(&mut self) -> &mut u8 {
        let (Self::In(digit)
        | Self::Out(digit)
        | Self::At { digit, .. }
        | Self::NotAt { digit, .. }
        | Self::Least { digit, .. }
        | Self::Most { digit, .. }) = self;
        digit
    }
}

impl fmt::Display for Fact {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::In(digit) => write!(f, "in{digit}"),
            Self::Out(digit) => write!(f, "out{digit}"),
            Self::At { digit, place } => write!(f, "at{digit}{}", place + 1),
            Self::NotAt { digit, place } => write!(f, "not{digit}{}", place + 1),
            Self::Least { digit, times } => write!(f, "least{digit}{times}"),
            Self::Most { digit, times } => write!(f, "most{digit}{times}"),
        }
    }
}
