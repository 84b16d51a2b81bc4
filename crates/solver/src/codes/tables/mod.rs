//! Scores a secret against all orderings of a bag at once, for codes of up to four places.
//!
//! The answers depend only on a *pattern*: which of the bag's digits the secret has in each place.
//! The classic game has 209 patterns, so their answers stay in the processor's fastest cache.

mod build;
mod kernels;

use super::simd::Bytes;
use super::space::{Id, Reply};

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
/// Enough for the 715 bags of four places, ten digits and repeats.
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

impl Tables {
    #[inline(always)]
    fn pattern(&self, secret: Id, bag: usize) -> usize {
        usize::from(self.patterns[secret as usize * self.bags + bag]) % PATTERNS
    }

    #[inline(always)]
    pub fn reply(&self, bag: usize, lane: usize, secret: Id) -> Reply {
        self.replies[self.pattern(secret, bag)][lane]
    }
}
