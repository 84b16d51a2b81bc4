use std::arch::wasm32::*;

#[derive(Clone, Copy)]
pub struct Bytes(v128);

impl Bytes {
    #[inline]
    #[target_feature(enable = "simd128")]
    pub fn new(bytes: [u8; 16]) -> Self {
        let bits = u128::from_le_bytes(bytes);
        Self(u64x2(bits as u64, (bits >> 64) as u64))
    }

    #[inline]
    #[target_feature(enable = "simd128")]
    pub fn get(self) -> [u8; 16] {
        let (low, high) = (
            u64x2_extract_lane::<0>(self.0),
            u64x2_extract_lane::<1>(self.0),
        );
        (u128::from(high) << 64 | u128::from(low)).to_le_bytes()
    }

    #[inline]
    #[target_feature(enable = "simd128")]
    pub fn splat(byte: u8) -> Self {
        Self(u8x16_splat(byte))
    }

    #[inline]
    #[target_feature(enable = "simd128")]
    pub fn or(self, other: Self) -> Self {
        Self(v128_or(self.0, other.0))
    }

    #[inline]
    #[target_feature(enable = "simd128")]
    pub fn add(self, other: Self) -> Self {
        Self(u8x16_add(self.0, other.0))
    }

    #[inline]
    #[target_feature(enable = "simd128")]
    pub fn saturating_add(self, other: Self) -> Self {
        Self(u8x16_add_sat(self.0, other.0))
    }

    #[inline]
    #[target_feature(enable = "simd128")]
    pub fn saturating_sub(self, other: Self) -> Self {
        Self(u8x16_sub_sat(self.0, other.0))
    }

    #[inline]
    #[target_feature(enable = "simd128")]
    pub fn min(self, other: Self) -> Self {
        Self(u8x16_min(self.0, other.0))
    }

    #[inline]
    #[target_feature(enable = "simd128")]
    pub fn max(self, other: Self) -> Self {
        Self(u8x16_max(self.0, other.0))
    }

    #[inline]
    #[target_feature(enable = "simd128")]
    pub fn high_half(self) -> Self {
        Self(u64x2_shuffle::<1, 2>(self.0, u8x16_splat(0)))
    }

    #[inline]
    #[target_feature(enable = "simd128")]
    pub fn low_nibbles(self) -> Self {
        Self(v128_and(self.0, u8x16_splat(0xF)))
    }

    #[inline]
    #[target_feature(enable = "simd128")]
    pub fn high_nibbles(self) -> Self {
        Self(u16x8_shr(self.0, 4)).low_nibbles()
    }

    #[inline]
    #[target_feature(enable = "simd128")]
    pub fn ones_in_pairs(self) -> Self {
        Self(u16x8_extadd_pairwise_u8x16(u8x16_popcnt(self.0)))
    }

    #[inline]
    #[target_feature(enable = "simd128")]
    pub fn equal(self, other: Self) -> u32 {
        u8x16_bitmask(u8x16_eq(self.0, other.0)).into()
    }

    #[inline]
    #[target_feature(enable = "simd128")]
    pub fn greatest(self) -> u8 {
        let most = self.max(self.high_half());
        let most = most.max(Self(u64x2_shr(most.0, 32)));
        let most = most.max(Self(u64x2_shr(most.0, 16)));
        let most = most.max(Self(u64x2_shr(most.0, 8)));
        u8x16_extract_lane::<0>(most.0)
    }
}
