//! The search's inner loops, on vectors.

use std::array::from_fn;

use super::{MAX_LENGTH, MAX_SECRETS, MAX_STRIPS, STRIP, Tables};
use crate::codes::simd::Bytes;
use crate::codes::space::{Id, Space};

/// For each bag, a width that none of its orderings exceeds.
pub struct Ceilings([Bytes; 2 * MAX_STRIPS]);

impl Ceilings {
    #[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
    pub fn get(&self, bag: usize) -> u32 {
        self.0[bag / 16].get()[bag % 16].into()
    }
}

impl Tables {
    /// The vector form of [`crate::codes::bounds::width_from`], summed over the numbers of digits matched.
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
            // A nibble counts to 15.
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
                // A hit counts twice, and takes three digits matched or four.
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
    /// The bound is that of [`crate::codes::bounds::least_total`] without its terms for late guesses.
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
        // A bound is `thrice + excess - width`, so the limit is compared as its distance from `thrice`.
        let thrice = 3 * secrets.len() as u32;
        let owed = Bytes::splat(thrice.saturating_sub(limit).min(255) as u8);

        let spare = Bytes::splat(limit.saturating_sub(thrice).min(255) as u8);
        for half in 0..2 {
            let room = widths[half].saturating_add(spare).saturating_sub(owed);
            // A guess of width 1 leaves the position as it is.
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
