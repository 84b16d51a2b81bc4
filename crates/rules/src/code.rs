use core::fmt::{self, Write};

/// A row of up to six decimal digits: a guess or a secret of Bulls and Cows.
///
/// Codes of one length are ordered as they are written.
///
/// ```
/// let code = hunch_rules::Code::new(&[0, 3, 9, 5]).unwrap();
/// assert_eq!(code.to_string(), "0395");
/// assert_eq!(code.digit(2), 9);
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(
    feature = "serde",
    serde(try_from = "crate::wire::Digits", into = "crate::wire::Digits")
)]
pub struct Code(u32);

/// The length sits above the six four-bit digits.
const LENGTH_SHIFT: u32 = 24;

impl Code {
    /// The most places that a code has.
    pub const MAX_LENGTH: u8 = 6;

    /// The code with these digits, unless there are too many or one is above 9.
    pub fn new(digits: &[u8]) -> Option<Self> {
        let fits = digits.len() <= usize::from(Self::MAX_LENGTH) && digits.iter().all(|&d| d <= 9);
        fits.then(|| Self::pack(digits))
    }

    pub(crate) fn pack(digits: &[u8]) -> Self {
        let packed = digits.iter().fold(0, |sum, &d| sum << 4 | u32::from(d));
        Self((digits.len() as u32) << LENGTH_SHIFT | packed)
    }

    /// Its number of places.
    #[inline(always)]
    pub const fn length(self) -> u8 {
        (self.0 >> LENGTH_SHIFT) as u8
    }

    /// The digit in `place`, counted from 0 at the left. `place` must be below the length.
    #[inline(always)]
    pub const fn digit(self, place: u8) -> u8 {
        (self.0 >> (4 * (self.length() - 1 - place)) & 0xF) as u8
    }

    /// Its digits from left to right.
    #[inline]
    pub fn digits(self) -> impl Iterator<Item = u8> {
        (0..self.length()).map(move |place| self.digit(place))
    }

    /// Bit `d` is set when digit `d` occurs.
    #[inline]
    pub fn digit_set(self) -> u16 {
        self.digits().fold(0, |set, digit| set | 1 << digit)
    }

    /// Whether some digit occurs more than once.
    pub fn repeats_a_digit(self) -> bool {
        self.digit_set().count_ones() < u32::from(self.length())
    }

    /// The places in which two codes of one length agree.
    #[inline(always)]
    pub(crate) fn bulls(self, other: Self) -> u8 {
        let apart = self.0 ^ other.0;
        let differing = (apart | apart >> 1 | apart >> 2 | apart >> 3) & 0x11_1111;
        self.length() - differing.count_ones() as u8
    }

    /// How often each digit occurs, four bits a digit.
    pub(crate) fn counts(self) -> u64 {
        self.digits().map(|digit| 1 << (4 * digit)).sum()
    }

    /// This code with one more place, for which there must be room.
    #[inline(always)]
    pub(crate) fn followed_by(self, digit: u8) -> Self {
        let length = u32::from(self.length()) + 1;
        Self(length << LENGTH_SHIFT | (self.0 & 0xF_FFFF) << 4 | u32::from(digit))
    }

    /// Undoes [`Code::followed_by`].
    #[inline(always)]
    pub(crate) fn split_last(self) -> (Self, u8) {
        let length = u32::from(self.length().saturating_sub(1));
        let start = Self(length << LENGTH_SHIFT | self.0 >> 4 & 0xF_FFFF);
        (start, (self.0 & 0xF) as u8)
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.digits()
            .try_for_each(|digit| f.write_char(char::from(b'0' + digit)))
    }
}

impl fmt::Debug for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
