use hunch_rules::Range;

use crate::Fact;

/// A [`Fact`], or how often a code has a digit. Places count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Finding {
    /// The number is in this range.
    Between(Range),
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
        /// Two or more: at least once is [`Finding::In`].
        times: u8,
    },
    /// The code has this digit at most this often.
    Most {
        /// The digit.
        digit: u8,
        /// One or more: never is [`Finding::Out`].
        times: u8,
    },
}

impl Finding {
    pub(crate) fn least(digit: u8, times: u8) -> Self {
        match times {
            1 => Self::In(digit),
            _ => Self::Least { digit, times },
        }
    }

    pub(crate) fn most(digit: u8, times: u8) -> Self {
        match times {
            0 => Self::Out(digit),
            _ => Self::Most { digit, times },
        }
    }

    /// The fact that says the same, unless it counts a digit.
    pub fn fact(self) -> Option<Fact> {
        Some(match self {
            Self::Between(range) => Fact::Between(range),
            Self::In(digit) => Fact::In(digit),
            Self::Out(digit) => Fact::Out(digit),
            Self::At { digit, place } => Fact::At { digit, place },
            Self::NotAt { digit, place } => Fact::NotAt { digit, place },
            Self::Least { .. } | Self::Most { .. } => return None,
        })
    }

    /// The digit that it is about, unless it is about a number.
    pub fn digit(self) -> Option<u8> {
        match self {
            Self::Least { digit, .. } | Self::Most { digit, .. } => Some(digit),
            _ => self.fact()?.digit(),
        }
    }

    /// The finding about a code that holds just when this one does not.
    pub fn opposite(self) -> Option<Self> {
        match self {
            Self::Least { digit, times } => Some(Self::most(digit, times.checked_sub(1)?)),
            Self::Most { digit, times } => Some(Self::least(digit, times.checked_add(1)?)),
            _ => self.fact()?.opposite().map(Self::from),
        }
    }

    /// The same finding, about the digit that `rename` gives for its own.
    pub fn renamed(mut self, rename: impl FnOnce(u8) -> u8) -> Self {
        match &mut self {
            Self::Between(_) => {}
            Self::In(digit)
            | Self::Out(digit)
            | Self::At { digit, .. }
            | Self::NotAt { digit, .. }
            | Self::Least { digit, .. }
            | Self::Most { digit, .. } => *digit = rename(*digit),
        }
        self
    }
}

impl From<Fact> for Finding {
    fn from(fact: Fact) -> Self {
        match fact {
            Fact::Between(range) => Self::Between(range),
            Fact::In(digit) => Self::In(digit),
            Fact::Out(digit) => Self::Out(digit),
            Fact::At { digit, place } => Self::At { digit, place },
            Fact::NotAt { digit, place } => Self::NotAt { digit, place },
        }
    }
}
