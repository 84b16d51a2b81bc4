//! Scores a secret against all orderings of a bag at once, for codes of up to four places.
//!
//! The answers depend only on a *pattern*: which of the bag's digits the secret has in each place.
//! The classic game has 209 patterns, so their answers stay in the processor's fastest cache.

use std::array::from_fn;

use super::simd::Bytes;
use super::space::{Id, Reply, Space, reply};

pub const MAX_LENGTH: usize = 4;
/// The most secrets that are counted in bytes.
pub const MAX_SECRETS: usize = 255;
/// The most orderings that a bag has.
const LANES: usize = 24;
/// A place holds one of the bag's digits or none.
const CHOICES: usize = MAX_LENGTH + 1;
const PLACINGS: usize = CHOICES.pow(MAX_LENGTH as u32);
/// A power of two, so that a mask replaces a bounds check.
const PATTERNS: usize = (PLACINGS << (MAX_LENGTH - 1)).next_power_of_two();
/// Bags are bounded 32 at a time: two vectors.
const STRIP: usize = 32;
const MAX_STRIPS: usize = 23;

/// Sixteen bits a lane, with the reply's bit set. A hit also sets the unused bit below its own.
type ReplyBits = [Bytes; 3];
/// A byte for each lane and each of the four numbers of bulls that go with the digits matched:
/// four vectors for the first 16 lanes, then four half vectors for the other 8.
type BullCounts = [Bytes; 6];
/// For a strip of bags, nibbles that count secrets with 1 and 2, then with 3 and 4 digits matched.
type MatchCounts = [Bytes; 4];

pub struct Tables {
    length: usize,
    bags: usize,
    strips: usize,
    /// By secret and then bag.
    patterns: Vec<u16>,
    /// By the secret's bag and then strip.
    matches: Vec<MatchCounts>,
    replies: Box<[[Reply; LANES]; PATTERNS]>,
    reply_bits: Box<[ReplyBits; PATTERNS]>,
    bull_counts: Box<[BullCounts; PATTERNS]>,
    matched: Box<[u8; PATTERNS]>,
}

/// For each bag, a width that none of its orderings exceeds.
pub struct Ceilings([Bytes; 2 * MAX_STRIPS]);

impl Ceilings {
    #[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
    pub fn get(&self, bag: usize) -> u32 {
        self.0[bag / 16].get()[bag % 16].into()
    }
}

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
        for secret in 0..space.count() {
            for bag in 0..bags {
                let pattern = tables.pattern(secret, bag);
                if tables.matched[pattern] == u8::MAX {
                    tables.learn(space, pattern, secret, bag);
                }
            }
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

    #[inline(always)]
    fn pattern(&self, secret: Id, bag: usize) -> usize {
        usize::from(self.patterns[secret as usize * self.bags + bag]) % PATTERNS
    }

    #[inline(always)]
    pub fn reply(&self, bag: usize, lane: usize, secret: Id) -> Reply {
        self.replies[self.pattern(secret, bag)][lane]
    }

    /// The vector form of [`super::bounds::width_from`], summed over the numbers of digits matched.
    #[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
    pub fn ceilings(&self, space: &Space, secrets: &[Id]) -> Ceilings {
        let zero = Bytes::splat(0);
        let mut ceilings = Ceilings([zero; 2 * MAX_STRIPS]);
        let mut rows = [0; MAX_SECRETS];
        let rows = &mut rows[..secrets.len()];
        for (row, &secret) in rows.iter_mut().zip(secrets) {
            *row = (space.bag_of(secret) * self.strips) as u16;
        }
        let caps: [Bytes; 4] = from_fn(|at| Bytes::splat((at + 2).min(self.length) as u8));
        let (one, size) = (Bytes::splat(1), Bytes::splat(secrets.len() as u8));
        for strip in 0..self.strips {
            let mut counts = [[zero; 4]; 2];
            for rows in rows.chunks(15) {
                let mut nibbles = [zero; 4];
                for &row in rows {
                    let more = &self.matches[usize::from(row) + strip];
                    for at in 0..4 {
                        nibbles[at] = nibbles[at].add(more[at]);
                    }
                }
                for (at, nibbles) in nibbles.into_iter().enumerate() {
                    let counts = &mut counts[at % 2][at / 2 * 2..];
                    counts[0] = counts[0].add(nibbles.low_nibbles());
                    counts[1] = counts[1].add(nibbles.high_nibbles());
                }
            }
            for (half, counts) in counts.into_iter().enumerate() {
                let whole = counts[2].min(Bytes::splat(u8::from(self.length == 3)));
                let (mut ceiling, mut unmatched) = (whole.add(counts[3].min(one)), size);
                for at in 0..4 {
                    ceiling = ceiling.add(counts[at].min(caps[at]));
                    unmatched = unmatched.saturating_sub(counts[at]);
                }
                ceilings.0[2 * strip + half] = ceiling.add(unmatched.min(one));
            }
        }
        ceilings
    }

    /// The widest guess, if one is wider than `best`. None is wider than `cap`.
    #[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
    pub fn widest(
        &self,
        space: &Space,
        secrets: &[Id],
        mut best: (u32, Id),
        cap: u32,
    ) -> (u32, Id) {
        let ceilings = self.ceilings(space, secrets);
        let ceilings = &ceilings.0[..2 * self.strips];
        let mut highest = Bytes::splat(0);
        for &ceilings in ceilings {
            highest = highest.max(ceilings);
        }
        let mut level = u32::from(highest.greatest());
        while level > best.0 {
            for (strip, pair) in ceilings.chunks_exact(2).enumerate() {
                let wanted = Bytes::splat(level as u8);
                let mut bags = pair[0].equal(wanted) | pair[1].equal(wanted) << 16;
                while bags != 0 {
                    let bag = STRIP * strip + bags.trailing_zeros() as usize;
                    bags &= bags - 1;
                    if bag >= self.bags {
                        break;
                    }
                    if let Some((width, lane)) = self.wider_in_bag(bag, secrets, best.0) {
                        best = (width, space.bags[bag].ids.start + lane);
                        if width >= level.min(cap) {
                            return best;
                        }
                    }
                }
            }
            level -= 1;
        }
        best
    }

    #[inline]
    #[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
    fn wider_in_bag(&self, bag: usize, secrets: &[Id], than: u32) -> Option<(u32, u32)> {
        let mut seen = [Bytes::splat(0); 3];
        for &secret in secrets {
            let bits = &self.reply_bits[self.pattern(secret, bag)];
            for at in 0..3 {
                seen[at] = seen[at].or(bits[at]);
            }
        }
        let [a, b, c] = seen;
        let [a, b, c] = [a.ones_in_pairs(), b.ones_in_pairs(), c.ones_in_pairs()];
        let (widths, than) = (a.max(b).max(c), Bytes::splat(than as u8));
        if widths.max(than).equal(than) == 0xFFFF {
            return None;
        }
        let width = widths.greatest();
        let lanes = |widths: Bytes| u64::from(widths.equal(Bytes::splat(width)));
        let lane = (lanes(a) | lanes(b) << 16 | lanes(c) << 32).trailing_zeros() / 2;
        Some((width.into(), lane))
    }

    /// Passes on each ordering of `bag` whose bound is below `limit`, as its lane and that bound.
    ///
    /// The bound is that of [`super::bounds::least_total`] without its terms for late guesses.
    #[inline]
    #[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
    pub fn bound_bag(
        &self,
        bag: usize,
        secrets: &[Id],
        width: u32,
        limit: u32,
        mut each: impl FnMut(u32, u32),
    ) {
        let (zero, one) = (Bytes::splat(0), Bytes::splat(1));
        let mut sizes = [[zero; 6]; MAX_LENGTH + 1];
        for &secret in secrets {
            let pattern = self.pattern(secret, bag);
            let sizes = &mut sizes[usize::from(self.matched[pattern])];
            for (size, &more) in sizes.iter_mut().zip(&self.bull_counts[pattern]) {
                *size = size.add(more);
            }
        }
        // A part's secrets beyond these need a third guess after this one.
        let fitting = Bytes::splat(width as u8 - 1);
        let (mut widths, mut excess) = ([zero; 2], [zero; 2]);
        for sizes in &sizes {
            for (at, size) in sizes.iter().enumerate() {
                widths[at / 4] = widths[at / 4].add(size.min(one));
                excess[at / 4] = excess[at / 4].add(size.saturating_sub(fitting));
            }
        }
        let hits = &sizes[self.length];
        let widths = [
            widths[0].add(hits[3]),
            widths[1].add(widths[1].add(hits[5]).high_half()),
        ];
        let excess = [excess[0], excess[1].add(excess[1].high_half())];
        let thrice = 3 * secrets.len() as u32;
        let owed = Bytes::splat(thrice.saturating_sub(limit).min(255) as u8);

        let spare = Bytes::splat(limit.saturating_sub(thrice).min(255) as u8);
        for half in 0..2 {
            let room = widths[half].saturating_add(spare).saturating_sub(owed);
            let hopeless = room.saturating_sub(excess[half]).equal(zero)
                | widths[half].min(one).equal(widths[half]);
            let mut lanes = !hopeless & if half == 0 { 0xFFFF } else { 0xFF };
            let (widths, excess) = (widths[half].get(), excess[half].get());
            while lanes != 0 {
                let lane = lanes.trailing_zeros() as usize % 16;
                lanes &= lanes - 1;
                each(
                    (16 * half + lane) as u32,
                    thrice + u32::from(excess[lane]) - u32::from(widths[lane]),
                );
            }
        }
    }
}

fn by_pattern<T: Clone>(blank: T) -> Box<[T; PATTERNS]> {
    let table = vec![blank; PATTERNS].into_boxed_slice().try_into();
    table.unwrap_or_else(|_| unreachable!())
}

fn vectors<const N: usize>(bytes: &[u8]) -> [Bytes; N] {
    from_fn(|vector| Bytes::new(from_fn(|at| bytes[16 * vector + at])))
}

fn patterns(space: &Space) -> Vec<u16> {
    let bags = space.bags.len();
    // Bags that repeat their digits alike have the same orderings, and so share patterns.
    let mut kinds = Vec::with_capacity(bags);
    let mut choices = vec![MAX_LENGTH as u16; 10 * bags];
    for (index, bag) in space.bags.iter().enumerate() {
        let digits: Vec<u8> = space.digits(bag.ids.start).collect();
        let kind =
            (digits.windows(2)).fold(0, |kind, pair| kind << 1 | u16::from(pair[0] == pair[1]));
        kinds.push(kind * PLACINGS as u16);
        for (choice, &digit) in digits.iter().enumerate() {
            choices[usize::from(digit) * bags + index] = choice as u16;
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
