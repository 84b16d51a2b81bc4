//! Depth-first branch and bound over positions. Every set of secrets here is in ascending order.
//!
//! This file chooses the guesses to try, and `trial` costs each of them.

use super::bounds::least_total;
use super::memo::{Known, Memo, key};
use super::model::Model;
use super::scan::{Candidate, SCORE_STEPS, Scanner};
use super::space::Id;
use super::symmetry::Symmetry;
use crate::effort::{Meter, Spent};

const NO_LIMIT: u32 = u32::MAX / 2;
/// Smaller positions are quicker to work out than to look up.
const MEMO_FROM: usize = 4;
/// Smaller positions have too few guesses worth trying to repay a hunt for symmetry.
const SYMMETRY_FROM: usize = 12;
/// Smaller positions are ordered well enough by their bounds.
const PROMOTE_FROM: usize = 60;
/// Up to this many secrets for each answer, the widest guess is often a best one.
const WIDEST_FIRST_UP_TO: usize = 4;

pub struct Search<'a, 'm> {
    pub scanner: Scanner<'a>,
    pub model: &'a Model,
    pub memo: &'a mut Memo,
    pub meter: &'a mut Meter<'m>,
    /// Buffers to use again, since a guess is tried in less time than it takes to allocate.
    pub spare: Vec<Vec<Id>>,
    /// The size of the position whose guesses measure the progress of the whole question.
    pub headline: usize,
}

impl Search<'_, '_> {
    /// Refuses a position that is plainly too large for the work that is left.
    pub fn within_reach(&self, secrets: &[Id]) -> Result<(), Spent> {
        let least_steps = 10 * (secrets.len() as u64).pow(2);
        (least_steps <= self.meter.left())
            .then_some(())
            .ok_or(Spent)
    }

    /// The position's total.
    pub fn total(&mut self, secrets: &[Id]) -> Result<u32, Spent> {
        let known = self.first_look(secrets)?;
        Ok(self.solve(secrets, key(secrets), known, NO_LIMIT)?.least)
    }

    /// The total and a best guess: the first in an order that puts the secrets ahead of other
    /// codes and depends on nothing but the position.
    pub fn best(&mut self, secrets: &[Id]) -> Result<(u32, Id), Spent> {
        let total = self.total(secrets)?;
        let width = self.first_look(secrets)?.width;
        let symmetry = self.symmetry(secrets)?;
        for strict in [true, self.scanner.strict] {
            let scanner = Scanner {
                strict,
                ..self.scanner
            };
            for candidate in scanner.candidates(secrets, width, total + 1, &symmetry, self.meter)? {
                let guess = candidate.guess();
                if self.cost(secrets, guess, width, total + 1)? == total {
                    return Ok((total, guess));
                }
            }
        }
        unreachable!("some guess costs the total")
    }

    pub fn first_look(&mut self, secrets: &[Id]) -> Result<Known, Spent> {
        self.meter.ask(SCORE_STEPS * secrets.len() as u64)?;
        self.look(
            secrets,
            key(secrets),
            u32::from(self.scanner.space.hit()) + 1,
        )
    }

    /// What the memo or the position's width tells. `cap` is the width of a position that holds it.
    pub fn look(&mut self, secrets: &[Id], key: u64, cap: u32) -> Result<Known, Spent> {
        let size = secrets.len() as u32;
        let memorable = secrets.len() >= MEMO_FROM;
        self.meter.count(20 * SCORE_STEPS);
        if memorable && let Some(known) = self.memo.get(key) {
            return Ok(known);
        }
        let (width, widest) = self.scanner.widest(secrets, cap, self.meter)?;
        let known = Known {
            least: least_total(size, width),
            // A guess that wide leaves at most one pair.
            exact: width >= size,
            width,
            widest,
        };
        if memorable {
            self.memo.put(key, known);
        }
        Ok(known)
    }

    pub fn symmetry(&mut self, secrets: &[Id]) -> Result<Symmetry, Spent> {
        if secrets.len() < SYMMETRY_FROM {
            return Ok(Symmetry::none());
        }
        Symmetry::of(self.scanner.space, secrets, self.meter)
    }

    /// Improves on `known` until it is exact or reaches `limit`.
    pub fn solve(
        &mut self,
        secrets: &[Id],
        key: u64,
        known: Known,
        limit: u32,
    ) -> Result<Known, Spent> {
        if known.exact || known.least >= limit {
            return Ok(known);
        }
        let (mut best, width) = (limit, known.width);
        if secrets.len() <= WIDEST_FIRST_UP_TO * width as usize {
            best = best.min(self.cost(secrets, known.widest, width, best)?);
        }
        if best > known.least {
            let candidates = self.candidates(secrets, width, best)?;
            for (index, candidate) in candidates.iter().enumerate() {
                if candidate.least().max(known.least) < best {
                    best = best.min(self.cost(secrets, candidate.guess(), width, best)?);
                }
                if secrets.len() == self.headline {
                    self.meter.reach(index as f32 / candidates.len() as f32);
                }
            }
        }
        let known = Known {
            least: best,
            exact: best < limit,
            ..known
        };
        self.memo.put(key, known);
        Ok(known)
    }

    fn candidates(
        &mut self,
        secrets: &[Id],
        width: u32,
        limit: u32,
    ) -> Result<Vec<Candidate>, Spent> {
        let symmetry = self.symmetry(secrets)?;
        let mut candidates =
            (self.scanner).candidates(secrets, width, limit, &symmetry, self.meter)?;
        if secrets.len() >= PROMOTE_FROM {
            let count = candidates.len().min(secrets.len() / 4);
            self.promote(secrets, &mut candidates[..count])?;
        }
        Ok(candidates)
    }

    /// Reorders candidates by their likely cost, since an early good guess cuts the most.
    fn promote(&mut self, secrets: &[Id], candidates: &mut [Candidate]) -> Result<(), Spent> {
        let before = candidates.to_vec();
        let mut order = Vec::with_capacity(before.len());
        for (at, candidate) in (0..).zip(&before) {
            self.meter.ask(SCORE_STEPS * (secrets.len() as u64 + 20))?;
            order.push(Candidate::likely(
                self.modelled(secrets, candidate.guess()),
                at,
            ));
        }
        order.sort_unstable();
        for (candidate, from) in candidates.iter_mut().zip(order) {
            *candidate = before[from.guess() as usize];
        }
        Ok(())
    }

    /// The model's totals, summed over the parts that `guess` makes.
    pub fn modelled(&self, secrets: &[Id], guess: Id) -> f32 {
        let sizes = self.scanner.sizes(secrets, guess);
        sizes.iter().map(|&size| self.model.total(size)).sum()
    }
}
