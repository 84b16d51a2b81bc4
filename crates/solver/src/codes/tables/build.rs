//! Fills the tables.

use std::array::from_fn;

use super::{CHOICES, LANES, MAX_LENGTH, MatchCounts, PATTERNS, PLACINGS, STRIP, Tables};
use crate::codes::simd::Bytes;
use crate::codes::space::{Id, Space, reply};

impl Tables {
    pub fn new(space: &Space) -> Self {
        let (bags, zero) = (space.bags.len(), Bytes::splat(0));
        let strips = bags.div_ceil(STRIP);
        let mut tables = Self {
            length: space.length(),
            bags,
            strips,
            patterns: patterns(space),
            matches: (0..bags * strips)
                .map(|at| match_counts(space, at / strips, at % strips))
                .collect(),
            replies: by_pattern([0; LANES]),
            reply_bits: by_pattern([zero; 3]),
            bull_counts: by_pattern([zero; 6]),
            matched: by_pattern(u8::MAX),
        };
        let mut kinds_seen = 0u8;
        for bag in 0..bags {
            // One bag of a kind meets every pattern of that kind.
            let kind = 1 << kind(space, bag);
            for secret in (0..space.count()).take_while(|_| kinds_seen & kind == 0) {
                let pattern = tables.pattern(secret, bag);
                if tables.matched[pattern] == u8::MAX {
                    tables.learn(space, pattern, secret, bag);
                }
            }
            kinds_seen |= kind;
        }
        tables
    }

    #[cold]
    fn learn(&mut self, space: &Space, pattern: usize, secret: Id, bag: usize) {
        let matched = space.matched(bag, space.bag_of(secret));
        let (mut bits, mut counts) = ([0; 2 * LANES], [0; 4 * LANES]);
        for (lane, guess) in space.bags[bag].ids.clone().enumerate() {
            let answer = space.score(space.probe(guess), secret);
            let bit = (1u16 << answer) | u16::from(guess == secret) << (space.hit() - 1);
            let bulls = usize::from(answer - reply(matched as u32, 0));
            self.replies[pattern][lane] = answer;
            bits[2 * lane..][..2].copy_from_slice(&bit.to_le_bytes());
            let (start, stride) = if lane < 16 {
                (lane, 16)
            } else {
                (48 + lane, 8)
            };
            counts[start + stride * bulls.min(3)] = 1;
        }
        self.reply_bits[pattern] = vectors(&bits);
        self.bull_counts[pattern] = vectors(&counts);
        self.matched[pattern] = matched as u8;
    }
}

fn by_pattern<T: Clone>(blank: T) -> Box<[T; PATTERNS]> {
    let table = vec![blank; PATTERNS].into_boxed_slice().try_into();
    table.unwrap_or_else(|_| unreachable!())
}

fn vectors<const N: usize>(bytes: &[u8]) -> [Bytes; N] {
    from_fn(|vector| Bytes::new(from_fn(|at| bytes[16 * vector + at])))
}

/// Which digits of a bag repeat the one before. Bags of one kind have the same orderings.
fn kind(space: &Space, bag: usize) -> u16 {
    let digits: Vec<u8> = space.digits(space.bags[bag].ids.start).collect();
    (digits.windows(2)).fold(0, |kind, pair| kind << 1 | u16::from(pair[0] == pair[1]))
}

#[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
fn patterns(space: &Space) -> Vec<u16> {
    let bags = space.bags.len();
    let kinds: Vec<u16> = (0..bags)
        .map(|bag| kind(space, bag) * PLACINGS as u16)
        .collect();
    let mut choices = vec![MAX_LENGTH as u16; 10 * bags];
    for (index, bag) in space.bags.iter().enumerate() {
        for (choice, digit) in (0..).zip(space.digits(bag.ids.start)) {
            choices[usize::from(digit) * bags + index] = choice;
        }
    }
    let mut patterns = kinds.repeat(space.count() as usize);
    for (secret, row) in (0..).zip(patterns.chunks_exact_mut(bags)) {
        for (place, digit) in (0..).zip(space.digits(secret)) {
            let weight = CHOICES.pow(place) as u16;
            for (pattern, choice) in row.iter_mut().zip(&choices[usize::from(digit) * bags..]) {
                *pattern += choice * weight;
            }
        }
    }
    patterns
}

fn match_counts(space: &Space, secret_bag: usize, strip: usize) -> MatchCounts {
    let mut nibbles = [0; 2 * STRIP];
    for (at, bag) in (STRIP * strip..space.bags.len()).take(STRIP).enumerate() {
        if let Some(nibble) = space.matched(bag, secret_bag).checked_sub(1) {
            nibbles[nibble / 2 * STRIP + at] = 1 << (nibble % 2 * 4);
        }
    }
    vectors(&nibbles)
}
