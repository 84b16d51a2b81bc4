/// Something that is true or false of a code. Places count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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
