//! Renamings of digits and places that map a position onto itself.
//!
//! Guesses that such a renaming maps onto each other cost the same, so only the least is tried.
//! The renamings are found from the secrets, so they include those that the guesses do not show.

use std::array::from_fn;

use super::memo::mix;
use super::space::{Id, Space, next_ordering};
use crate::effort::{Meter, Spent};

const DIGITS: usize = 10;
const PLACES: usize = 6;
/// Missing a renaming only costs time, so the hunt for them is cut short after this many misses.
const MISSES: u32 = 64;
/// The prices of checking one secret or name, and of one order of places.
const CHECK_STEPS: u64 = 60;
const ORDERING_STEPS: u64 = 25;

#[derive(Clone, Copy, PartialEq)]
struct Renaming {
    /// Which nibble of the packed code each nibble is taken from.
    places: [u8; PLACES],
    digits: [u8; DIGITS],
}

const IDENTITY: Renaming = Renaming {
    places: [0, 1, 2, 3, 4, 5],
    digits: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9],
};

impl Renaming {
    fn apply(&self, packed: u32, length: usize) -> u32 {
        (0..length).fold(0, |image, place| {
            let digit = nibble(packed, self.places[place].into());
            image | u32::from(self.digits[digit]) << (4 * place)
        })
    }
}

pub struct Symmetry {
    length: usize,
    /// For each digit, the set of digits that it can trade places with, itself included.
    twins: [u16; DIGITS],
    /// Each twin after the one just below it.
    twin_pairs: Vec<(u8, u8)>,
    /// The renamings other than swaps of twins.
    renamings: Vec<Renaming>,
}

impl Symmetry {
    pub fn none() -> Self {
        Self {
            length: 0,
            twins: from_fn(|digit| 1 << digit),
            twin_pairs: Vec::new(),
            renamings: Vec::new(),
        }
    }

    pub fn of(space: &Space, secrets: &[Id], meter: &mut Meter) -> Result<Self, Spent> {
        meter.ask(CHECK_STEPS * (secrets.len() as u64 + 20))?;
        let mut hunt = Hunt::new(space, secrets);
        hunt.find_twins();
        // A place can only go to one that has its digits as often, under whatever names.
        let marks: [u64; PLACES] = from_fn(|place| {
            let marks = hunt.counts.iter().map(|counts| mix(counts[place]));
            marks.fold(0, u64::wrapping_add)
        });
        let mut renaming = IDENTITY;
        loop {
            if renaming.places.map(|from| marks[usize::from(from)]) == marks {
                hunt.misses = 0;
                hunt.extend(&mut renaming, 0, 0);
            }
            meter.ask(std::mem::take(&mut hunt.steps) + ORDERING_STEPS)?;
            if !next_ordering(&mut renaming.places[..space.length()]) {
                return Ok(hunt.found);
            }
        }
    }

    /// Whether a guess of these digits can be the least of its kind.
    #[inline]
    pub fn allows_digits(&self, digit_set: u16) -> bool {
        let skips =
            |&(lesser, twin): &(u8, u8)| digit_set >> twin & !(digit_set >> lesser) & 1 == 1;
        !self.twin_pairs.iter().any(skips)
    }

    pub fn exists(&self) -> bool {
        !(self.twin_pairs.is_empty() && self.renamings.is_empty())
    }

    /// Whether no renaming makes this guess less.
    #[inline]
    pub fn allows(&self, packed: u32) -> bool {
        let lessens = |r: &Renaming| self.least_twins(r.apply(packed, self.length)) < packed;
        self.least_twins(packed) == packed && !self.renamings.iter().any(lessens)
    }

    /// Gives each digit, from the first place on, the least of its twins that is still free.
    fn least_twins(&self, packed: u32) -> u32 {
        if self.twin_pairs.is_empty() {
            return packed;
        }
        let (mut names, mut taken) = ([None; DIGITS], 0u16);
        (0..self.length).rev().fold(0, |least, place| {
            let digit = nibble(packed, place);
            let name = *names[digit].get_or_insert((self.twins[digit] & !taken).trailing_zeros());
            taken |= 1 << name;
            least << 4 | name
        })
    }
}

struct Hunt {
    digits: usize,
    /// The packed secrets in ascending order.
    codes: Vec<u32>,
    /// How many secrets have each digit in each nibble. A renaming must preserve these.
    counts: [[u32; PLACES]; DIGITS],
    misses: u32,
    /// Work that the meter has not been told of.
    steps: u64,
    found: Symmetry,
}

impl Hunt {
    fn new(space: &Space, secrets: &[Id]) -> Self {
        let length = space.length();
        let mut codes: Vec<u32> = secrets.iter().map(|&id| space.packed(id)).collect();
        codes.sort_unstable();
        let mut counts = [[0; PLACES]; DIGITS];
        for &code in &codes {
            (0..length).for_each(|place| counts[nibble(code, place)][place] += 1);
        }
        Self {
            digits: space.shape.digits().into(),
            codes,
            counts,
            misses: 0,
            steps: 0,
            found: Symmetry {
                length,
                ..Symmetry::none()
            },
        }
    }

    fn preserved_by(&mut self, renaming: &Renaming) -> bool {
        self.codes.iter().all(|&code| {
            self.steps += CHECK_STEPS;
            let image = renaming.apply(code, self.found.length);
            self.codes.binary_search(&image).is_ok()
        })
    }

    fn find_twins(&mut self) {
        let mut first_twin: [usize; DIGITS] = from_fn(|digit| digit);
        for digit in 1..self.digits {
            let twin = (0..digit).find(|&other| {
                let mut swap = IDENTITY;
                swap.digits.swap(digit, other);
                first_twin[other] == other
                    && self.counts[digit] == self.counts[other]
                    && self.preserved_by(&swap)
            });
            if let Some(twin) = twin {
                first_twin[digit] = twin;
                let below = self.found.twins[twin].ilog2();
                self.found.twin_pairs.push((below as u8, digit as u8));
                self.found.twins[twin] |= 1 << digit;
            }
        }
        self.found.twins = first_twin.map(|first| self.found.twins[first]);
    }

    /// Tries every name for `digit` and those after it that fits the renaming's order of places.
    fn extend(&mut self, renaming: &mut Renaming, digit: usize, taken: u16) {
        if digit == self.digits {
            if *renaming == IDENTITY {
                return;
            }
            if self.preserved_by(renaming) {
                self.found.renamings.push(*renaming);
            } else {
                self.misses += 1;
            }
            return;
        }
        let moved = renaming
            .places
            .map(|from| self.counts[digit][usize::from(from)]);
        let mut named = false;
        self.steps += CHECK_STEPS;
        for name in 0..self.digits {
            if self.counts[name] == moved
                && (self.found.twins[name] & !taken).trailing_zeros() as usize == name
                && self.misses < MISSES
            {
                named = true;
                renaming.digits[digit] = name as u8;
                self.extend(renaming, digit + 1, taken | 1 << name);
            }
        }
        self.misses += u32::from(!named);
    }
}

fn nibble(packed: u32, place: usize) -> usize {
    (packed >> (4 * place) & 0xF) as usize
}
