//! A good guess and a likely total, for positions that are too large to solve.
//!
//! The most promising guesses are played out as far as the work allows, and the [`Model`] values
//! what lies beyond.
//!
//! [`Model`]: super::model::Model

use super::model::spread;
use super::scan::{Candidate, SCORE_STEPS};
use super::search::Search;
use super::space::Id;

/// The most guesses that are played out in one position.
const BREADTH: usize = 12;
/// Guesses are first compared on this many secrets.
const SAMPLE: u32 = 250;
/// The fewest guesses worth comparing. With work for fewer, the model is the better judge.
const LEAST_POOL: u64 = 48;
const MAX_POOL: u64 = 20_000;
/// Positions up to this size are usually solved faster than they are played out.
const SOLVABLE: usize = 20;

impl Search<'_, '_> {
    /// A likely total and a guess that leads to it.
    pub fn estimate(&mut self, secrets: &[Id]) -> (f64, Id) {
        let outer = self.meter.narrow(0.4);
        let shortlist = self.shortlist(secrets);
        self.meter.widen(outer);
        // A play-out ranks the guesses in about one position for every ten secrets.
        let ranking = self
            .scanner
            .ranking_steps(&secrets[..secrets.len().min(30)]);
        let play_out = ranking * (secrets.len() as u64 / 10 + 1);
        let breadth = (self.meter.left() / play_out).clamp(1, shortlist.len() as u64) as usize;
        let mut best = (f64::INFINITY, shortlist[0]);
        for (index, &guess) in shortlist[..breadth].iter().enumerate() {
            let outer = self.meter.narrow(1.0 / (breadth - index) as f64);
            let cost = self.likely_cost(secrets, guess);
            self.meter.widen(outer);
            if cost < best.0 {
                best = (cost, guess);
            }
        }
        best
    }

    /// A likely total, with no more work than is left.
    pub fn likely_total(&mut self, secrets: &[Id]) -> f64 {
        let size = secrets.len();
        if size > 2 && size <= SOLVABLE {
            let outer = self.meter.narrow(0.5);
            let total = self.total(secrets);
            self.meter.widen(outer);
            if let Ok(total) = total {
                return total.into();
            }
        }
        if size <= 2 || self.meter.left() < 3 * LEAST_POOL * trial_steps(size as u32) {
            return self.model.total(size as u32).into();
        }
        self.estimate(secrets).0
    }

    fn likely_cost(&mut self, secrets: &[Id], guess: Id) -> f64 {
        let space = self.scanner.space;
        let mut cost = secrets.len() as f64;
        self.meter.count(SCORE_STEPS * secrets.len() as u64);
        if self.meter.left() < 100 * SCORE_STEPS * secrets.len() as u64 {
            return cost + f64::from(self.modelled(secrets, guess));
        }
        let mut parts = space.parts(secrets, space.probe(guess));
        parts.truncate(space.hit().into());
        let mut waiting = secrets.len();
        for part in parts.iter().filter(|part| !part.is_empty()) {
            let outer = self.meter.narrow(part.len() as f64 / waiting as f64);
            cost += self.likely_total(part);
            self.meter.widen(outer);
            waiting -= part.len();
        }
        cost
    }

    /// At least one guess that splits the position, the most promising first.
    pub fn shortlist(&mut self, secrets: &[Id]) -> Vec<Id> {
        let mut pool = self.ranked(secrets).unwrap_or_else(|| self.drawn(secrets));
        let mut sample = SAMPLE;
        // Each pass judges fewer guesses on more secrets.
        loop {
            self.order(&mut pool, secrets, sample);
            sample *= 8;
            let affordable = self.meter.left() / (SCORE_STEPS * u64::from(sample));
            pool.truncate((pool.len() / 16).max(BREADTH));
            if sample as usize / 8 >= secrets.len() || affordable < pool.len() as u64 {
                break;
            }
        }
        pool.truncate(BREADTH);
        let sample = sample_of(secrets, SAMPLE);
        pool.retain(|&guess| {
            !self
                .scanner
                .sizes(&sample, guess)
                .contains(&(sample.len() as u32))
        });
        if pool.is_empty() {
            pool.push(secrets[0]);
        }
        pool
    }

    /// The guesses with the least bounds, if there is work enough to look at every guess.
    fn ranked(&mut self, secrets: &[Id]) -> Option<Vec<Id>> {
        if self.scanner.ranking_steps(secrets) > self.meter.left() / 2 {
            return None;
        }
        let width = self.first_look(secrets).ok()?.width;
        let symmetry = self.symmetry(secrets).ok()?;
        let ranked = (self.scanner).candidates(secrets, width, u32::MAX, &symmetry, self.meter);
        let wanted = secrets.len().max(2 * BREADTH);
        Some(
            ranked
                .ok()?
                .iter()
                .take(wanted)
                .map(|c| c.guess())
                .collect(),
        )
    }

    /// As many guesses as there is work for: secrets, and unless play is strict as many others.
    fn drawn(&self, secrets: &[Id]) -> Vec<Id> {
        let affordable = self.meter.left() / 2 / trial_steps(secrets.len() as u32);
        let count = affordable.clamp(LEAST_POOL / 2, MAX_POOL) as u32;
        if self.scanner.strict {
            return sample_of(secrets, count);
        }
        let mut pool = sample_of(secrets, count / 2);
        let others = spread(self.scanner.space.count(), count - pool.len() as u32);
        pool.extend(others.filter(|guess| secrets.binary_search(guess).is_err()));
        pool
    }

    fn order(&mut self, pool: &mut Vec<Id>, secrets: &[Id], sample: u32) {
        let sample = sample_of(secrets, sample);
        let mut judged = Vec::with_capacity(pool.len());
        for &guess in pool.iter() {
            self.meter.count(SCORE_STEPS * (sample.len() as u64 + 20));
            // In a sample, a hit would favour the guesses that happen to be drawn.
            let mut total = self.modelled(&sample, guess);
            if sample.len() < secrets.len() && sample.binary_search(&guess).is_ok() {
                total *= sample.len() as f32 / (sample.len() - 1) as f32;
            }
            judged.push(Candidate::likely(total, guess));
        }
        judged.sort_unstable();
        *pool = judged.iter().map(|judged| judged.guess()).collect();
    }
}

/// The price of a first look at one guess.
fn trial_steps(size: u32) -> u64 {
    SCORE_STEPS * u64::from(size.min(SAMPLE) + 20)
}

pub fn sample_of(secrets: &[Id], wanted: u32) -> Vec<Id> {
    let indices = spread(secrets.len() as u32, wanted);
    indices.map(|index| secrets[index as usize]).collect()
}
