use std::array::from_fn;

#[derive(Clone, Copy)]
#[repr(align(16))]
pub struct Bytes([u8; 16]);

impl Bytes {
    #[inline]
    pub fn new(bytes: [u8; 16]) -> Self {
        Self(bytes)
    }

    #[inline]
    pub fn get(self) -> [u8; 16] {
        self.0
    }

    #[inline]
    pub fn splat(byte: u8) -> Self {
        Self([byte; 16])
    }

    #[inline]
    pub fn or(self, other: Self) -> Self {
        self.zip(other, |a, b| a | b)
    }

    #[inline]
    pub fn add(self, other: Self) -> Self {
        self.zip(other, u8::wrapping_add)
    }

    #[inline]
    pub fn saturating_add(self, other: Self) -> Self {
        self.zip(other, u8::saturating_add)
    }

    #[inline]
    pub fn saturating_sub(self, other: Self) -> Self {
        self.zip(other, u8::saturating_sub)
    }

    #[inline]
    pub fn min(self, other: Self) -> Self {
        self.zip(other, u8::min)
    }

    #[inline]
    pub fn max(self, other: Self) -> Self {
        self.zip(other, u8::max)
    }

    /// The last eight bytes, followed by zeros.
    #[inline]
    pub fn high_half(self) -> Self {
        Self(from_fn(|at| if at < 8 { self.0[at + 8] } else { 0 }))
    }

    #[inline]
    pub fn low_nibbles(self) -> Self {
        Self(self.0.map(|byte| byte & 0xF))
    }

    #[inline]
    pub fn high_nibbles(self) -> Self {
        Self(self.0.map(|byte| byte >> 4))
    }

    /// The bits set in each pair of bytes, in the first byte of the pair.
    #[inline]
    pub fn ones_in_pairs(self) -> Self {
        let ones = |at: usize| self.0[at].count_ones() as u8;
        Self(from_fn(|at| {
            if at % 2 == 0 {
                ones(at) + ones(at + 1)
            } else {
                0
            }
        }))
    }

    /// One bit for each byte that is the same in both.
    #[inline]
    pub fn equal(self, other: Self) -> u32 {
        (0..16).fold(0, |bits, at| {
            bits | u32::from(self.0[at] == other.0[at]) << at
        })
    }

    #[inline]
    pub fn greatest(self) -> u8 {
        self.0.into_iter().fold(0, u8::max)
    }

    #[inline]
    fn zip(self, other: Self, operation: impl Fn(u8, u8) -> u8) -> Self {
        Self(from_fn(|at| operation(self.0[at], other.0[at])))
    }
}
