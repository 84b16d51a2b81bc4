//! Passes over all the guesses for one position: with [`Tables`] where they apply, else one by one.

use super::bounds::{least_total, width_from};
use super::space::{Id, REPLIES, Reply, Space};
use super::symmetry::Symmetry;
use super::tables::{self, Tables};
use crate::effort::{Meter, Spent};

/// Up to this size, a secret is often the widest guess, and trying them all is the quicker start.
const FEW: usize = 6;
/// The price of scoring one guess against one secret.
pub const SCORE_STEPS: u64 = 7;

/// A guess with a lower bound on its cost. The order is by that bound.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Candidate(u64);

impl Candidate {
    pub fn new(least: u32, guess: Id) -> Self {
        Self(u64::from(least) << 32 | u64::from(guess))
    }

    /// A guess with a likely cost in place of the bound. Positive floats order as their bits do.
    pub fn likely(cost: f32, guess: Id) -> Self {
        Self::new(cost.to_bits(), guess)
    }

    pub fn least(self) -> u32 {
        (self.0 >> 32) as u32
    }

    pub fn guess(self) -> Id {
        self.0 as Id
    }
}

#[derive(Clone, Copy)]
pub struct Scanner<'a> {
    pub space: &'a Space,
    pub tables: Option<&'a Tables>,
    /// Only the secrets left may be guessed.
    pub strict: bool,
}

impl Scanner<'_> {
    /// Passes on the reply of each secret in turn.
    #[inline(always)]
    pub fn replies(&self, secrets: &[Id], guess: Id, mut each: impl FnMut(usize, Reply)) {
        let secrets = secrets.iter().enumerate();
        if let Some(tables) = self.tables {
            let bag = self.space.bag_of(guess);
            let lane = (guess - self.space.bags[bag].ids.start) as usize;
            secrets.for_each(|(at, &secret)| each(at, tables.reply(bag, lane, secret)));
        } else {
            let probe = self.space.probe(guess);
            secrets.for_each(|(at, &secret)| each(at, self.space.score(probe, secret)));
        }
    }

    /// How many secrets give each reply other than a hit.
    pub fn sizes(&self, secrets: &[Id], guess: Id) -> [u32; REPLIES] {
        let mut sizes = [0; REPLIES];
        self.replies(secrets, guess, |_, r| sizes[usize::from(r) % REPLIES] += 1);
        sizes[usize::from(self.space.hit())] = 0;
        sizes
    }

    #[inline]
    fn width(&self, secrets: &[Id], guess: Id) -> u32 {
        let mut seen = 0u32;
        self.replies(secrets, guess, |_, reply| seen |= 1 << reply);
        seen.count_ones() + (seen >> self.space.hit())
    }

    fn tables_for(&self, secrets: &[Id]) -> Option<&Tables> {
        (self.tables).filter(|_| !self.strict && secrets.len() <= tables::MAX_SECRETS)
    }

    fn ceiling(&self, secrets: &[Id], bag: usize) -> u32 {
        let (mut counts, length) = ([0; 7], self.space.length());
        for &secret in secrets {
            counts[self.space.matched(bag, self.space.bag_of(secret))] += 1;
        }
        (0..=length).map(|m| width_from(counts[m], m, length)).sum()
    }

    /// The position's width, which is known not to exceed `cap`, and a guess that has it.
    pub fn widest(&self, secrets: &[Id], cap: u32, meter: &mut Meter) -> Result<(u32, Id), Spent> {
        let size = secrets.len() as u64;
        let mut cap = cap.min(size as u32 + 1);
        let mut best = (0, 0);
        let tables = self.tables_for(secrets);
        if tables.is_none() || secrets.len() <= FEW {
            for &guess in secrets {
                meter.ask(SCORE_STEPS * size)?;
                let width = self.width(secrets, guess);
                if width > best.0 {
                    best = (width, guess);
                    if width >= cap {
                        break;
                    }
                }
            }
            // Only a secret can be wider than the size.
            cap = cap.min(size as u32);
            if self.strict || best.0 >= cap {
                return Ok(best);
            }
        }
        if let Some(tables) = tables {
            meter.ask((size + 8) * self.space.bags.len() as u64 / 3)?;
            return Ok(tables.widest(self.space, secrets, best, cap));
        }
        for (index, bag) in self.space.bags.iter().enumerate() {
            meter.ask(SCORE_STEPS * (size + 4))?;
            let ceiling = self.ceiling(secrets, index).min(cap);
            for guess in bag.ids.clone() {
                if best.0 >= ceiling {
                    break;
                }
                meter.ask(SCORE_STEPS * (size + 1))?;
                let width = self.width(secrets, guess);
                if width > best.0 {
                    best = (width, guess);
                }
            }
            if best.0 >= cap {
                break;
            }
        }
        Ok(best)
    }

    /// The price of [`Scanner::candidates`] with no limit and no symmetry.
    pub fn ranking_steps(&self, secrets: &[Id]) -> u64 {
        let size = secrets.len() as u64;
        let guesses = match self.tables_for(secrets) {
            Some(_) => self.space.bags.len() as u64,
            None if self.strict => size,
            None => self.space.count().into(),
        };
        guesses * SCORE_STEPS * (size + 40)
    }

    /// The guesses that may cost less than `limit`, most promising first.
    pub fn candidates(
        &self,
        secrets: &[Id],
        width: u32,
        limit: u32,
        symmetry: &Symmetry,
        meter: &mut Meter,
    ) -> Result<Vec<Candidate>, Spent> {
        let size = secrets.len() as u32;
        let steps = SCORE_STEPS * u64::from(size + 40);
        let mut found = Vec::new();
        let mut consider = |guess: Id, meter: &mut Meter| {
            meter.ask(6 * SCORE_STEPS)?;
            if symmetry.allows(self.space.packed(guess)) {
                meter.ask(steps)?;
                let sizes = self.sizes(secrets, guess);
                let least = size + sizes.iter().map(|&n| least_total(n, width)).sum::<u32>();
                if least < limit && !sizes.contains(&size) {
                    found.push(Candidate::new(least, guess));
                }
            }
            Ok(())
        };
        let bags = self.space.bags.iter().enumerate();

        if self.strict {
            secrets
                .iter()
                .try_for_each(|&guess| consider(guess, meter))?;
        } else if let Some(tables) = self.tables_for(secrets) {
            meter.ask(SCORE_STEPS * self.space.bags.len() as u64)?;
            let ceilings = tables.ceilings(self.space, secrets);
            for (index, bag) in bags {
                if 3 * size - ceilings.get(index) < limit && symmetry.allows_digits(bag.digit_set) {
                    meter.ask(steps)?;
                    tables.bound_bag(index, secrets, width, limit, |lane, least| {
                        found.push(Candidate::new(least, bag.ids.start + lane));
                    });
                }
            }
            if symmetry.exists() {
                found.retain(|candidate| symmetry.allows(self.space.packed(candidate.guess())));
            }
        } else {
            for (index, bag) in bags.filter(|(_, bag)| symmetry.allows_digits(bag.digit_set)) {
                meter.ask(steps)?;
                if 3 * size - self.ceiling(secrets, index) < limit {
                    bag.ids
                        .clone()
                        .try_for_each(|guess| consider(guess, meter))?;
                }
            }
        }
        meter.count(8 * SCORE_STEPS * found.len() as u64);
        found.sort_unstable();
        Ok(found)
    }
}
