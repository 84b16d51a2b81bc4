//! Every code of a game, numbered so that codes with the same digits lie together.

use std::ops::Range;

use hunch_rules::{Answer, Code, Shape, Turn, Value};

/// A code's index in its [`Space`].
pub type Id = u32;

/// An answer as a small number: see [`reply`].
pub type Reply = u8;

/// More than the greatest [`Reply`].
pub const REPLIES: usize = 32;

/// Numbers the answers by digits matched and then by bulls, so that a hit comes last.
pub const fn reply(matched: u32, bulls: u32) -> Reply {
    (matched * (matched + 1) / 2 + bulls) as Reply
}

/// The codes that are orderings of the same digits. They all match a secret in as many digits.
pub struct Bag {
    pub ids: Range<Id>,
    pub digit_set: u16,
    /// Each digit's count in unary, six bits a digit.
    tally: u64,
    /// What a guess's tally is matched against. Without repeats a digit matches any number of times.
    offer: u64,
}

/// A guess prepared for scoring. It need not be one of the game's codes.
#[derive(Clone, Copy)]
pub struct Probe {
    packed: u32,
    tally: u64,
}

pub struct Space {
    pub shape: Shape,
    pub bags: Vec<Bag>,
    /// Four bits a digit, with the first place highest.
    packed: Vec<u32>,
    bag_of: Vec<u16>,
}

impl Space {
    pub fn new(shape: Shape) -> Self {
        let count = shape.count() as usize;
        let mut space = Self {
            shape,
            bags: Vec::new(),
            packed: Vec::with_capacity(count),
            bag_of: Vec::with_capacity(count),
        };
        space.add_bags(&mut Vec::new(), 0);
        space
    }

    fn add_bags(&mut self, digits: &mut Vec<u8>, least: u8) {
        if digits.len() == self.length() {
            return self.add_bag(&mut digits.clone());
        }
        for digit in least..self.shape.digits() {
            digits.push(digit);
            self.add_bags(digits, digit + u8::from(!self.shape.repeats()));
            digits.pop();
        }
    }

    fn add_bag(&mut self, digits: &mut [u8]) {
        let (start, tally) = (self.count(), tally(digits.iter().copied()));
        loop {
            self.packed.push(pack(digits.iter().copied()));
            if !next_ordering(digits) {
                break;
            }
        }
        let bag = self.bags.len() as u16;
        self.bag_of.resize(self.packed.len(), bag);
        self.bags.push(Bag {
            ids: start..self.count(),
            digit_set: digits.iter().fold(0, |set, digit| set | 1 << digit),
            tally,
            offer: tally * if self.shape.repeats() { 1 } else { 0x3F },
        });
    }

    pub fn count(&self) -> u32 {
        self.packed.len() as u32
    }

    pub fn length(&self) -> usize {
        usize::from(self.shape.length())
    }

    /// The reply to the secret itself.
    pub fn hit(&self) -> Reply {
        reply(self.length() as u32, self.length() as u32)
    }

    pub fn bag_of(&self, id: Id) -> usize {
        usize::from(self.bag_of[id as usize])
    }

    pub fn packed(&self, id: Id) -> u32 {
        self.packed[id as usize]
    }

    pub fn digits(&self, id: Id) -> impl Iterator<Item = u8> + use<> {
        let packed = self.packed(id);
        let shifts = (0..self.length()).rev();
        shifts.map(move |shift| (packed >> (4 * shift) & 0xF) as u8)
    }

    pub fn code(&self, id: Id) -> Code {
        let digits: Vec<u8> = self.digits(id).collect();
        Code::new(&digits).expect("a shape's codes are valid")
    }

    /// How many digits the codes of two bags have in common.
    #[inline]
    pub fn matched(&self, one: usize, other: usize) -> usize {
        (self.bags[one].tally & self.bags[other].offer).count_ones() as usize
    }

    pub fn probe(&self, guess: Id) -> Probe {
        Probe {
            packed: self.packed(guess),
            tally: self.bags[self.bag_of(guess)].tally,
        }
    }

    #[inline]
    pub fn score(&self, guess: Probe, secret: Id) -> Reply {
        let matched = (guess.tally & self.bags[self.bag_of(secret)].offer).count_ones();
        let apart = guess.packed ^ self.packed(secret);
        let differing = (((apart & 0x77_7777) + 0x77_7777) | apart) & 0x88_8888;
        // The product sums the six flags in one nibble.
        let differing = (differing >> 3).wrapping_mul(0x1111_1100) >> 28;
        reply(matched, self.length() as u32 - differing)
    }

    /// The secrets that give each answer to `guess`, in the order of [`Answer`].
    pub fn split(&self, secrets: &[Id], guess: Code) -> Vec<(Answer, Vec<Id>)> {
        let mut parts = self.parts(secrets, Probe::of(guess));
        let length = self.shape.length();
        let mut split = Vec::new();
        for bulls in 0..=length {
            for cows in 0..=length - bulls {
                let part = &mut parts[usize::from(reply((bulls + cows).into(), bulls.into()))];
                let answer = match bulls == length {
                    true => Answer::Hit,
                    false => Answer::Score { bulls, cows },
                };
                if !part.is_empty() {
                    split.push((answer, std::mem::take(part)));
                }
            }
        }
        split
    }

    /// How many secrets give each answer to `guess`, in the same order.
    pub fn sizes(&self, secrets: &[Id], guess: Code) -> Vec<(Answer, u32)> {
        let split = self.split(secrets, guess).into_iter();
        (split.map(|(answer, part)| (answer, part.len() as u32))).collect()
    }

    /// The secrets that give each reply to `guess`.
    pub fn parts(&self, secrets: &[Id], guess: Probe) -> Vec<Vec<Id>> {
        let mut parts = vec![Vec::new(); REPLIES];
        for &secret in secrets {
            parts[usize::from(self.score(guess, secret))].push(secret);
        }
        parts
    }

    /// The secrets that fit `turns`, in order, and those turns that ruled any out.
    pub fn after(&self, turns: &[Turn]) -> (Vec<Id>, Vec<Turn>) {
        let mut secrets: Vec<Id> = (0..self.count()).collect();
        let mut telling = Vec::new();
        for (index, &turn) in turns.iter().enumerate() {
            if !turns[..index].contains(&turn) && self.narrow(&mut secrets, turn) {
                telling.push(turn);
            }
        }
        (secrets, telling)
    }

    /// Keeps the secrets that fit `turn`, and tells whether any did not.
    pub fn narrow(&self, secrets: &mut Vec<Id>, turn: Turn) -> bool {
        let before = secrets.len();
        match (turn.guess, self.reply_of(turn.answer)) {
            (Value::Code(guess), Some(reply)) => {
                let probe = Probe::of(guess);
                secrets.retain(|&secret| self.score(probe, secret) == reply);
            }
            _ => secrets.clear(),
        }
        secrets.len() < before
    }

    fn reply_of(&self, answer: Answer) -> Option<Reply> {
        let length = self.shape.length();
        match answer {
            Answer::Hit => Some(self.hit()),
            Answer::Score { bulls, cows } if bulls < length && cows <= length - bulls => {
                Some(reply((bulls + cows).into(), bulls.into()))
            }
            _ => None,
        }
    }
}

impl Probe {
    fn of(guess: Code) -> Self {
        Self {
            packed: pack(guess.digits()),
            tally: tally(guess.digits()),
        }
    }
}

pub fn pack(digits: impl Iterator<Item = u8>) -> u32 {
    digits.fold(0, |packed, digit| packed << 4 | u32::from(digit))
}

fn tally(digits: impl Iterator<Item = u8>) -> u64 {
    digits.fold(0, |tally, digit| {
        let lowest = 1u64 << (6 * digit);
        tally | ((tally & (lowest * 0x3F)) + lowest)
    })
}

/// Steps to the next ordering in dictionary order, unless this is the last.
pub fn next_ordering(items: &mut [u8]) -> bool {
    let Some(pivot) = items.windows(2).rposition(|pair| pair[0] < pair[1]) else {
        return false;
    };
    let larger = items.iter().rposition(|&item| item > items[pivot]);
    items.swap(pivot, larger.unwrap_or(pivot));
    items[pivot + 1..].reverse();
    true
}
