//! Lower bounds on a position's total.
//!
//! A guess's *width* is the number of answers that it can get, with a hit counted twice. A
//! position's width is that of its widest guess, and no part of a position is wider than the whole.

/// The least total of `size` secrets of at most this `width`.
///
/// Three guesses each would total `3 * size`. Every answer to the first guess saves at most one of
/// those, and a hit two. Beyond that, `d` guesses find at most `width ^ (d - 1)` secrets.
#[inline]
pub fn least_total(size: u32, width: u32) -> u32 {
    if size == 0 {
        return 0;
    }
    let mut total = 3 * size - width.min(size + 1);
    let mut found = width * width;
    while found < size {
        total += size - found;
        found *= width;
    }
    total
}

/// How much wider `count` secrets can make a guess that matches each of them in `matched` digits.
pub fn width_from(count: u32, matched: usize, length: usize) -> u32 {
    if matched == length {
        // All bulls but one is impossible, and a hit counts twice.
        count.min(length as u32) + count.min(1)
    } else {
        count.min(matched as u32 + 1)
    }
}
