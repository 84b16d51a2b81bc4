// SAFETY, for every block here: x86-64 always has SSE2, and any 16 bytes are a valid `__m128i`.
#![allow(unsafe_code)]

use std::arch::x86_64::*;
use std::mem::transmute;

#[derive(Clone, Copy)]
pub struct Bytes(__m128i);

impl Bytes {
    #[inline(always)]
    pub fn new(bytes: [u8; 16]) -> Self {
        Self(unsafe { transmute::<[u8; 16], __m128i>(bytes) })
    }

    #[inline(always)]
    pub fn get(self) -> [u8; 16] {
        unsafe { transmute::<__m128i, [u8; 16]>(self.0) }
    }

    #[inline(always)]
    pub fn splat(byte: u8) -> Self {
        Self::new([byte; 16])
    }

    #[inline(always)]
    pub fn or(self, other: Self) -> Self {
        Self(unsafe { _mm_or_si128(self.0, other.0) })
    }

    #[inline(always)]
    pub fn add(self, other: Self) -> Self {
        Self(unsafe { _mm_add_epi8(self.0, other.0) })
    }

    #[inline(always)]
    pub fn saturating_add(self, other: Self) -> Self {
        Self(unsafe { _mm_adds_epu8(self.0, other.0) })
    }

    #[inline(always)]
    pub fn saturating_sub(self, other: Self) -> Self {
        Self(unsafe { _mm_subs_epu8(self.0, other.0) })
    }

    #[inline(always)]
    pub fn min(self, other: Self) -> Self {
        Self(unsafe { _mm_min_epu8(self.0, other.0) })
    }

    #[inline(always)]
    pub fn max(self, other: Self) -> Self {
        Self(unsafe { _mm_max_epu8(self.0, other.0) })
    }

    #[inline(always)]
    pub fn high_half(self) -> Self {
        Self(unsafe { _mm_srli_si128::<8>(self.0) })
    }

    #[inline(always)]
    pub fn low_nibbles(self) -> Self {
        self.bits::<0>(0xF)
    }

    #[inline(always)]
    pub fn high_nibbles(self) -> Self {
        self.bits::<4>(0xF)
    }

    #[inline(always)]
    pub fn ones_in_pairs(self) -> Self {
        let twos = Self(unsafe { _mm_sub_epi8(self.0, self.bits::<1>(0x55).0) });
        let fours = twos.bits::<0>(0x33).add(twos.bits::<2>(0x33));
        let eights = fours.add(fours.bits::<4>(0xFF)).low_nibbles();
        Self(unsafe { _mm_srli_epi16::<8>(_mm_mullo_epi16(eights.0, _mm_set1_epi16(0x101))) })
    }

    #[inline(always)]
    pub fn equal(self, other: Self) -> u32 {
        unsafe { _mm_movemask_epi8(_mm_cmpeq_epi8(self.0, other.0)) as u32 }
    }

    #[inline(always)]
    pub fn greatest(self) -> u8 {
        let most = self.max(self.high_half());
        let most = most.max(Self(unsafe { _mm_srli_si128::<4>(most.0) }));
        let most = most.max(Self(unsafe { _mm_srli_si128::<2>(most.0) }));
        let most = most.max(Self(unsafe { _mm_srli_si128::<1>(most.0) }));
        most.get()[0]
    }

    #[inline(always)]
    fn bits<const SHIFT: i32>(self, mask: u8) -> Self {
        Self(unsafe { _mm_and_si128(_mm_srli_epi16::<SHIFT>(self.0), Self::splat(mask).0) })
    }
}
