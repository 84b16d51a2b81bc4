//! The generator behind seeds and dailies. Its output is part of the link format and never changes.

use hunch_rules::{Board, Value};

/// SplitMix64, started from the 64-bit FNV-1a hash of a key.
#[derive(Clone, Debug)]
pub struct Dice(u64);

impl Dice {
    /// The generator for `key`.
    pub fn new(key: &[u8]) -> Self {
        Self(key.iter().fold(0xCBF2_9CE4_8422_2325, |hash, &byte| {
            (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01B3)
        }))
    }

    /// The high 32 bits of the next output.
    pub fn roll(&mut self) -> u32 {
        self.0 = self.0.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
        ((mixed ^ mixed >> 31) >> 32) as u32
    }
}

/// A secret of `board`, each as likely as any other if `roll` is uniform.
///
/// ```
/// use hunch_formats::dice::{self, Dice};
/// use hunch_rules::{Board, Range};
///
/// let (board, mut dice) = (Board::Numbers(Range::CLASSIC), Dice::new(b"any key"));
/// assert!(board.check_secret(dice::draw(board, &mut || dice.roll())).is_ok());
/// ```
pub fn draw(board: Board, roll: &mut dyn FnMut() -> u32) -> Value {
    board.nth(below(board.count(), roll))
}

/// A whole number from 0 to just under `count`, each as likely as any other.
pub(crate) fn below(count: u32, roll: &mut dyn FnMut() -> u32) -> u32 {
    // The lowest 2^32 mod count rolls would favour some numbers, so they are rolled again.
    let unfair = count.wrapping_neg() % count;
    loop {
        let rolled = roll();
        if rolled >= unfair {
            return rolled % count;
        }
    }
}

pub(crate) fn secret_for(board: Board, key: &str) -> Value {
    let mut dice = Dice::new(key.as_bytes());
    draw(board, &mut || dice.roll())
}
