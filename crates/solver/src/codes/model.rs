//! A position's total guessed from its size alone.

use super::space::{Id, REPLIES, Space};

const SAMPLE: u32 = 1000;
const TABULATED: usize = 256;
/// A fit to solved and played-out games: guesses per e-fold of secrets are `BASE + PER_NAT / entropy`, where
/// `entropy` is what a first guess reveals.
const BASE: f32 = 0.145;
const PER_NAT: f32 = 0.65;
/// The guesses that secrets take lie around their mean as a logistic curve of this scale does.
const SCATTER: f32 = 0.38;

pub struct Model {
    slope: f32,
    small: Vec<f32>,
}

impl Model {
    pub fn new(space: &Space) -> Self {
        let secrets: Vec<Id> = spread(space.count(), SAMPLE).collect();
        let entropy = |guess: Id| {
            let (mut sizes, probe) = ([0u16; REPLIES], space.probe(guess));
            for &secret in &secrets {
                sizes[usize::from(space.score(probe, secret))] += 1;
            }
            let shares = sizes.map(|size| f32::from(size) / secrets.len() as f32);
            -shares.iter().map(|p| p * p.max(1e-9).ln()).sum::<f32>()
        };
        let most = spread(space.count(), 8).map(entropy).fold(0.0, f32::max);
        let mut model = Self {
            slope: BASE + PER_NAT / most,
            small: Vec::new(),
        };
        model.small = (0..TABULATED as u32).map(|n| model.total(n)).collect();
        model
    }

    #[inline]
    pub fn total(&self, size: u32) -> f32 {
        if let Some(&total) = self.small.get(size as usize) {
            return total;
        }
        let size = size as f32;
        let fitted = size * (1.0 + self.slope * size.max(1.0).ln());
        fitted.max(2.0 * size - 1.0)
    }

    /// How many of `size` secrets are likely to take more than `guesses`.
    pub fn misses(&self, size: u32, guesses: u32) -> f32 {
        let mean = self.total(size) / size as f32;
        let late = 1.0 / (1.0 + ((guesses as f32 + 0.5 - mean) / SCATTER).exp());
        (size as f32 * late).min(size.saturating_sub(guesses) as f32)
    }
}

/// Up to `wanted` indices below `count`, one from each equal stretch, at no regular step.
pub fn spread(count: u32, wanted: u32) -> impl Iterator<Item = u32> {
    let (count, wanted) = (u64::from(count), u64::from(wanted.min(count)));
    (0..wanted).map(move |index| {
        let (start, end) = (index * count / wanted, (index + 1) * count / wanted);
        (start + super::memo::mix(index as Id) % (end - start)) as u32
    })
}
