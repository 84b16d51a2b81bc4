//! Sets of facts about a code, and what follows from a fact without a word.

use std::array::from_fn;
use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

use hunch_rules::{Code, Shape};

use crate::Fact;

const AT: usize = 0;
/// A digit's bits say that it is there at least once, twice and so on.
const IN: usize = 1;
/// Their opposites: it is there never, at most once and so on.
const OUT: usize = 2;
const NOT_AT: usize = 3;
/// Each digit has this many bits, one for each place or copy.
const STRIDE: u8 = Code::MAX_LENGTH;
/// The first bit of every digit.
const FIRSTS: u64 = ((1 << (10 * STRIDE)) - 1) / ((1 << STRIDE) - 1);

/// One bit a fact, in a word for each kind.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Facts([u64; 4]);

impl Facts {
    pub const NONE: Self = Self([0; 4]);

    /// All that is true of `code`.
    pub fn of_code(shape: Shape, code: Code) -> Self {
        Self::shared_by(shape, &[code])
    }

    /// All that is true of every one of `codes`.
    pub fn shared_by(shape: Shape, codes: &[Code]) -> Self {
        let (mut always, mut ever) = ([u64::MAX; 2], [0; 2]);
        for code in codes {
            let mut own = [0; 2];
            for (place, digit) in (0..).zip(code.digits()) {
                own[AT] |= 1 << (digit * STRIDE + place);
                let copies = own[IN] >> (digit * STRIDE) & all_places(shape);
                own[IN] |= (copies + 1) << (digit * STRIDE);
            }
            always = from_fn(|kind| always[kind] & own[kind]);
            ever = from_fn(|kind| ever[kind] | own[kind]);
        }
        let digits = first_places(shape);
        let tiles = digits * all_places(shape);
        Self([
            always[AT],
            always[IN],
            if shape.repeats() { tiles } else { digits } & !ever[IN],
            tiles & !ever[AT],
        ])
    }

    /// `fact` with what goes without saying: a digit that is out is in no place, and one at a place
    /// is in, keeps other digits from there and, unless secrets repeat digits, is nowhere else.
    /// A bound on a digit's copies implies the looser ones.
    pub fn implied_by(shape: Shape, fact: Fact) -> Self {
        let mut facts = Self::from(fact);
        match fact {
            Fact::Out(digit) => {
                facts.0[NOT_AT] = all_places(shape) << (digit * STRIDE);
                if shape.repeats() {
                    facts.0[OUT] = facts.0[NOT_AT];
                }
            }
            Fact::Least { digit, times } => facts.0[IN] = ((1 << times) - 1) << (digit * STRIDE),
            Fact::Most { digit, times } => {
                facts.0[OUT] = all_places(shape) >> times << times << (digit * STRIDE);
            }
            Fact::At { digit, place } => {
                let elsewhere = if shape.repeats() {
                    0
                } else {
                    all_places(shape)
                };
                let barred = first_places(shape) << place | elsewhere << (digit * STRIDE);
                facts.0[IN] = 1 << (digit * STRIDE);
                facts.0[NOT_AT] = barred & !facts.0[AT];
            }
            _ => {}
        }
        facts
    }

    /// These facts with all that they imply.
    pub fn closed(self, shape: Shape) -> Self {
        (self.iter()).fold(self, |all, fact| all | Self::implied_by(shape, fact))
    }

    #[inline]
    pub fn has(self, fact: Fact) -> bool {
        slot(fact).is_some_and(|(kind, bit)| self.0[kind] >> bit & 1 == 1)
    }

    /// Whether they prove that `digit` is there at least so many `times`, and whether they refute it.
    #[inline]
    pub fn copies(self, digit: u8, times: u8) -> (bool, bool) {
        let bit = 1 << (digit * STRIDE + times - 1);
        (self.0[IN] & bit != 0, self.0[OUT] & bit != 0)
    }

    /// Those that count no copies.
    pub fn plain(self) -> Self {
        self & Self([u64::MAX, FIRSTS, FIRSTS, u64::MAX])
    }

    /// Without the bounds on a digit's copies that a tighter one implies.
    pub fn tightest(mut self, shape: Shape) -> Self {
        if self != self.plain() {
            for fact in self.iter() {
                let [_, least, most, _] = (Self::implied_by(shape, fact) - fact.into()).0;
                self = self - Self([0, least, most, 0]);
            }
        }
        self
    }

    pub fn is_empty(self) -> bool {
        self == Self::NONE
    }

    pub fn len(self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    /// How much they tell, roughly: a barred place or a limit is worth far less than the rest.
    pub fn worth(self) -> u32 {
        let [at, least, most, not_at] = self.0;
        let words = [at, least, most & FIRSTS, most & !FIRSTS, not_at];
        (words.iter().zip([40, 30, 20, 1, 1]))
            .map(|(word, worth)| word.count_ones() * worth)
            .sum()
    }

    /// The most telling kind first, and within a kind by digit and place.
    pub fn iter(self) -> impl Iterator<Item = Fact> {
        let mut left = self.0;
        std::iter::from_fn(move || {
            let kind = left.iter().position(|&word| word != 0)?;
            let bit = left[kind].trailing_zeros() as u8;
            left[kind] &= left[kind] - 1;
            let (digit, place) = (bit / STRIDE, bit % STRIDE);
            Some(match kind {
                AT => Fact::At { digit, place },
                IN => Fact::least(digit, place + 1),
                OUT => Fact::most(digit, place),
                _ => Fact::NotAt { digit, place },
            })
        })
    }
}

/// The bit of each digit's first place.
fn first_places(shape: Shape) -> u64 {
    FIRSTS & ((1 << (shape.digits() * STRIDE)) - 1)
}

fn all_places(shape: Shape) -> u64 {
    (1 << shape.length()) - 1
}

/// A fact's word and bit, if it is one that a code can have.
#[inline]
fn slot(fact: Fact) -> Option<(usize, u8)> {
    let (kind, digit, place) = match fact {
        Fact::At { digit, place } => (AT, digit, place),
        Fact::In(digit) => (IN, digit, 0),
        Fact::Out(digit) => (OUT, digit, 0),
        Fact::NotAt { digit, place } => (NOT_AT, digit, place),
        Fact::Least { digit, times } => (IN, digit, times.checked_sub(1)?),
        Fact::Most { digit, times } => (OUT, digit, times),
    };
    (digit < 10 && place < STRIDE).then(|| (kind, digit * STRIDE + place))
}

impl From<Fact> for Facts {
    fn from(fact: Fact) -> Self {
        let mut facts = Self::NONE;
        if let Some((kind, bit)) = slot(fact) {
            facts.0[kind] = 1 << bit;
        }
        facts
    }
}

impl FromIterator<Fact> for Facts {
    fn from_iter<I: IntoIterator<Item = Fact>>(facts: I) -> Self {
        (facts.into_iter()).fold(Self::NONE, |all, fact| all | fact.into())
    }
}

impl BitOr for Facts {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(from_fn(|kind| self.0[kind] | other.0[kind]))
    }
}

impl BitOrAssign for Facts {
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl BitAnd for Facts {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(from_fn(|kind| self.0[kind] & other.0[kind]))
    }
}

impl Sub for Facts {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(from_fn(|kind| self.0[kind] & !other.0[kind]))
    }
}
