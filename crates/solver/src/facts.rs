use hunch_rules::{Board, Code, Position, Range, Settings, Shape, Turn};

/// Something that holds for every secret left. Places count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Fact {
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
}

impl Fact {
    /// The digit that it is about, unless it is about a number.
    pub fn digit(self) -> Option<u8> {
        match self {
            Self::Between(_) => None,
            Self::In(digit) | Self::Out(digit) => Some(digit),
            Self::At { digit, .. } | Self::NotAt { digit, .. } => Some(digit),
        }
    }

    /// The fact about a code that holds just when this one does not.
    pub fn opposite(self) -> Option<Self> {
        match self {
            Self::Between(_) => None,
            Self::In(digit) => Some(Self::Out(digit)),
            Self::Out(digit) => Some(Self::In(digit)),
            Self::At { digit, place } => Some(Self::NotAt { digit, place }),
            Self::NotAt { digit, place } => Some(Self::At { digit, place }),
        }
    }
}

/// What all the secrets left share, most telling first, without what another listed fact implies.
///
/// The list is empty when the answers contradict each other.
///
/// ```
/// use hunch_rules::{Answer, Board, Settings, Shape, Turn};
/// use hunch_solver::{Fact, deduce};
///
/// let board = Board::Codes(Shape::CLASSIC);
/// let settings = Settings { board, budget: None, strict: false };
/// let guess = board.read("0123").unwrap();
/// let turn = Turn { guess, answer: Answer::Score { bulls: 0, cows: 0 } };
/// assert_eq!(deduce(&settings, &[turn]), [0, 1, 2, 3].map(Fact::Out));
/// ```
pub fn deduce(settings: &Settings, turns: &[Turn]) -> Vec<Fact> {
    let board = settings.board;
    if matches!(board, Board::Codes(_)) && !turns.iter().all(|turn| board.is_guess(turn.guess)) {
        return Vec::new();
    }
    match Position::after(board, turns) {
        Position::Numbers(Some(range)) => vec![Fact::Between(range)],
        Position::Codes(shape, left) if !left.is_empty() => Shared::by(shape, &left).facts(shape),
        _ => Vec::new(),
    }
}

/// Sets of digits, one bit each.
struct Shared {
    in_every_secret: u16,
    by_place: Vec<u16>,
}

impl Shared {
    fn by(shape: Shape, secrets: &[Code]) -> Self {
        let mut shared = Self {
            in_every_secret: u16::MAX,
            by_place: vec![0; shape.length().into()],
        };
        for secret in secrets {
            let mut present = 0;
            for (seen, digit) in shared.by_place.iter_mut().zip(secret.digits()) {
                *seen |= 1 << digit;
                present |= 1 << digit;
            }
            shared.in_every_secret &= present;
        }
        shared
    }

    fn facts(&self, shape: Shape) -> Vec<Fact> {
        let digits = |set: u16| (0..shape.digits()).filter(move |digit| set >> digit & 1 == 1);
        let places = || (0..).zip(self.by_place.iter().copied());
        let mut facts = Vec::new();
        let (mut placed, mut possible) = (0, 0);
        for (place, seen) in places() {
            possible |= seen;
            if seen.is_power_of_two() {
                placed |= seen;
                facts.extend(digits(seen).map(|digit| Fact::At { digit, place }));
            }
        }
        let known = self.in_every_secret;
        let uses_every_digit = !shape.repeats() && shape.digits() == shape.length();
        if !uses_every_digit {
            facts.extend(digits(known & !placed).map(Fact::In));
        }
        let no_room_for_others = known.count_ones() == u32::from(shape.length())
            || places().all(|(_, seen)| seen.is_power_of_two());
        if !no_room_for_others {
            facts.extend(digits(!possible).map(Fact::Out));
        }
        let movable = possible & if shape.repeats() { u16::MAX } else { !placed };
        for digit in digits(movable & known).chain(digits(movable & !known)) {
            let barred = places().filter(|(_, s)| !s.is_power_of_two() && s >> digit & 1 == 0);
            facts.extend(barred.map(|(place, _)| Fact::NotAt { digit, place }));
        }
        facts
    }
}
