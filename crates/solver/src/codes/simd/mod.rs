//! Sixteen bytes worked on at once, with the few operations that [`super::tables`] needs.
//!
//! SSE2 is part of every x86-64 processor, so nothing is detected at run time. In wasm, a function
//! that uses these operations must enable `simd128` for them to be inlined.

#[cfg(any(test, not(any(target_arch = "x86_64", target_arch = "wasm32"))))]
mod portable;
#[cfg(target_arch = "x86_64")]
mod sse2;
#[cfg(target_arch = "wasm32")]
mod wasm;

#[cfg(not(any(target_arch = "x86_64", target_arch = "wasm32")))]
pub use portable::Bytes;
#[cfg(target_arch = "x86_64")]
pub use sse2::Bytes;
#[cfg(target_arch = "wasm32")]
pub use wasm::Bytes;

#[cfg(test)]
mod tests {
    use crate::codes::memo::mix;

    macro_rules! every_operation {
        ($bytes:ty, $a:expr, $b:expr) => {{
            let (a, b) = (<$bytes>::new($a), <$bytes>::new($b));
            let vectors = [
                a.or(b),
                a.add(b),
                a.saturating_add(b),
                a.saturating_sub(b),
                a.min(b),
                a.max(b),
                a.high_half(),
                a.low_nibbles(),
                a.high_nibbles(),
                a.ones_in_pairs(),
                <$bytes>::splat($a[0]),
            ];
            (
                vectors.map(|vector| vector.get()),
                a.equal(a.min(b)),
                a.greatest(),
            )
        }};
    }

    #[test]
    fn the_fallback_agrees_with_the_processor() {
        let bytes = |seed: u32| std::array::from_fn(|at| mix(16 * seed + at as u32) as u8);
        for seed in 0..1000 {
            let (a, b): ([u8; 16], [u8; 16]) = (bytes(seed), bytes(seed + 1));
            assert_eq!(
                every_operation!(super::Bytes, a, b),
                every_operation!(super::portable::Bytes, a, b)
            );
        }
    }
}
