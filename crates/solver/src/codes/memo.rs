//! What is known about the positions met so far, in a table of bounded size.

use super::space::Id;

const WAYS: usize = 4;
const FIRST_BUCKETS: usize = 1 << 8;
/// 16 MB.
const MAX_BUCKETS: usize = 1 << 18;

/// A position's hash.
#[inline]
pub fn key(secrets: &[Id]) -> u64 {
    (secrets.iter()).fold(0, |key, &secret| key.wrapping_add(mix(secret)))
}

/// The hash of a position with so many guesses left. Each kind of search has its own `salt`.
pub fn key_within(secrets: &[Id], guesses: u32, salt: u32) -> u64 {
    key(secrets).wrapping_add(scatter(u64::from(salt) << 32 | u64::from(guesses)))
}

#[inline]
pub fn mix(number: u32) -> u64 {
    scatter(number.into())
}

/// Scatters a number over 64 bits, as SplitMix64 does.
#[inline]
pub fn scatter(number: u64) -> u64 {
    let mixed = number.wrapping_add(1).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    let mixed = (mixed ^ mixed >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
    mixed ^ mixed >> 31
}

/// What is proven about a position.
#[derive(Clone, Copy, Default)]
pub struct Known {
    /// The total is at least this.
    pub least: u32,
    /// The total is `least`.
    pub exact: bool,
    pub width: u32,
    /// A guess of that width.
    pub widest: Id,
}

#[derive(Clone, Copy, Default)]
struct Entry {
    key: u64,
    least: u32,
    /// The other fields of [`Known`].
    rest: u32,
}

#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Bucket([Entry; WAYS]);

pub struct Memo {
    buckets: Vec<Bucket>,
    filled: usize,
}

impl Memo {
    pub fn new() -> Self {
        Self {
            buckets: vec![Bucket::default(); FIRST_BUCKETS],
            filled: 0,
        }
    }

    #[inline]
    pub fn get(&self, key: u64) -> Option<Known> {
        let bucket = &self.buckets[self.index(key)].0;
        let entry = bucket.iter().find(|entry| entry.key == key)?;
        Some(Known {
            least: entry.least,
            exact: entry.rest & 1 == 1,
            width: entry.rest >> 1 & 0x7F,
            widest: entry.rest >> 8,
        })
    }

    pub fn put(&mut self, key: u64, known: Known) {
        if self.filled > 2 * self.buckets.len() && self.buckets.len() < MAX_BUCKETS {
            self.grow();
        }
        self.insert(Entry {
            key,
            least: known.least,
            rest: known.widest << 8 | known.width << 1 | u32::from(known.exact),
        });
    }

    /// A full bucket gives up its smallest position, which is the cheapest to work out again.
    fn insert(&mut self, entry: Entry) {
        let index = self.index(entry.key);
        let worth = |old: &&mut Entry| {
            if old.key == entry.key {
                0
            } else {
                old.least + 1
            }
        };
        if let Some(old) = self.buckets[index].0.iter_mut().min_by_key(worth) {
            self.filled += usize::from(old.least == 0);
            *old = entry;
        }
    }

    #[cold]
    fn grow(&mut self) {
        let larger = vec![Bucket::default(); 4 * self.buckets.len()];
        let old = std::mem::replace(&mut self.buckets, larger);
        self.filled = 0;
        for &entry in old.iter().flat_map(|bucket| &bucket.0) {
            if entry.least > 0 {
                self.insert(entry);
            }
        }
    }

    #[inline]
    fn index(&self, key: u64) -> usize {
        key as usize & (self.buckets.len() - 1)
    }
}
