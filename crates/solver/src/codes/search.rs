//! Depth-first branch and bound. Every set of secrets here is in ascending order.

use super::bounds::least_total;
use super::memo::{Known, Memo, key_of};
use super::model::Model;
use super::scan::{Candidate, SCORE_STEPS, Scanner};
use super::space::{Id, REPLIES};
use super::symmetry::Symmetry;
use crate::effort::{Meter, Spent};

const NO_LIMIT: u32 = u32::MAX / 2;
/// Smaller positions are quicker to work out than to look up.
const MEMO_FROM: usize = 4;
/// Smaller positions have too few guesses worth trying to repay a hunt for symmetry.
const SYMMETRY_FROM: usize = 12;
/// Smaller positions are ordered well enough by their bounds.
const PROMOTE_FROM: usize = 60;
/// Parts are asked for a little more than their share, so that one pass is usually enough.
const OVERSHOOT: f32 = 1.2;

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

#[derive(Clone, Copy, Default)]
struct Part {
    start: u32,
    size: u32,
    key: u64,
    known: Known,
}

impl Part {
    fn of<'a>(&self, sorted: &'a [Id]) -> &'a [Id] {
        &sorted[self.start as usize..][..self.size as usize]
    }
}

fn key(secrets: &[Id]) -> u64 {
    (secrets.iter()).fold(0, |key, &secret| key.wrapping_add(key_of(secret)))
}

impl Search<'_, '_> {
    /// Refuses a position that no known search of its size finishes in the work that is left.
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

    /// The total and the first best guess, in an order that puts the secrets first.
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
        self.look(secrets, key(secrets), self.scanner.space.hit() as u32 + 1)
    }

    /// What the memo or the position's width tells. `cap` is the width of a position that holds it.
    #[inline]
    fn look(&mut self, secrets: &[Id], key: u64, cap: u32) -> Result<Known, Spent> {
        let size = secrets.len() as u32;
        let memorable = secrets.len() >= MEMO_FROM;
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
        let symmetry = Symmetry::of(self.scanner.space, secrets);
        Ok(symmetry)
    }

    /// Improves on `known` until it is exact or reaches `limit`.
    fn solve(
        &mut self,
        secrets: &[Id],
        key: u64,
        known: Known,
        limit: u32,
    ) -> Result<Known, Spent> {
        if known.exact || known.least >= limit {
            return Ok(known);
        }
        let mut best = limit;
        if secrets.len() <= 2 * known.width as usize {
            best = best.min(self.cost(secrets, known.widest, known.width, best)?);
        }
        if best > known.least {
            let symmetry = self.symmetry(secrets)?;
            let mut candidates =
                (self.scanner).candidates(secrets, known.width, best, &symmetry, self.meter)?;
            if secrets.len() >= PROMOTE_FROM {
                self.promote(secrets, &mut candidates);
            }
            for (index, candidate) in candidates.iter().enumerate() {
                if candidate.least() < best && best > known.least {
                    best = best.min(self.cost(secrets, candidate.guess(), known.width, best)?);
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

    /// Reorders the first candidates by their likely cost, since an early good guess cuts the most.
    pub fn promote(&mut self, secrets: &[Id], candidates: &mut [Candidate]) {
        let count = candidates.len().min(secrets.len() / 2);
        self.meter
            .count(SCORE_STEPS * (count * (secrets.len() + 20)) as u64);
        let likely = |(at, candidate): (Id, &Candidate)| {
            let sizes = self.scanner.sizes(secrets, candidate.guess());
            let total: f32 = sizes.iter().map(|&size| self.model.total(size)).sum();
            Candidate::new(total.to_bits(), at)
        };
        let first = candidates[..count].to_vec();
        let mut order: Vec<Candidate> = (0..).zip(&first).map(likely).collect();
        order.sort_unstable();
        for (candidate, from) in candidates.iter_mut().zip(order) {
            *candidate = first[from.guess() as usize];
        }
    }

    /// The cost of `guess` if that is below `limit`, and otherwise at least `limit`.
    fn cost(&mut self, secrets: &[Id], guess: Id, width: u32, limit: u32) -> Result<u32, Spent> {
        self.meter
            .ask(SCORE_STEPS * (2 * secrets.len() as u64 + 30))?;
        let mut buffer = self.spare.pop().unwrap_or_default();
        if buffer.len() < 2 * secrets.len() {
            buffer.resize(2 * secrets.len(), 0);
        }
        let cost = self.cost_in(&mut buffer, secrets, guess, width, limit);
        self.spare.push(buffer);
        cost
    }

    fn cost_in(
        &mut self,
        buffer: &mut [Id],
        secrets: &[Id],
        guess: Id,
        width: u32,
        limit: u32,
    ) -> Result<u32, Spent> {
        let (replies, sorted) = buffer.split_at_mut(secrets.len());
        let mut sizes = [0u32; REPLIES];
        self.scanner.replies(secrets, guess, |at, reply| {
            let size = &mut sizes[usize::from(reply) % REPLIES];
            replies[at] = *size << 5 | u32::from(reply);
            *size += 1;
        });
        let mut cost = secrets.len() as u32;
        let mut order = [0u32; REPLIES];
        let mut starts = [0u32; REPLIES];
        let (mut count, mut start) = (0, 0);
        let hit = usize::from(self.scanner.space.hit());
        for (reply, &size) in sizes[..hit].iter().enumerate() {
            starts[reply] = start;
            start += size;
            cost += least_total(size, width);
            order[count] = size << 5 | reply as u32;
            count += usize::from(size > 2);
        }
        starts[hit] = start;
        if cost >= limit {
            return Ok(cost);
        }
        for (&secret, &reply) in secrets.iter().zip(&*replies) {
            sorted[(starts[reply as usize % REPLIES] + (reply >> 5)) as usize] = secret;
        }
        order[..count].sort_unstable();
        let mut parts = [Part::default(); 28];
        let mut open = 0;
        for &next in order[..count].iter().rev() {
            let mut part = Part {
                start: starts[next as usize % REPLIES],
                size: next >> 5,
                ..Part::default()
            };
            part.key = key(part.of(sorted));
            part.known = self.look(part.of(sorted), part.key, width)?;
            cost += part.known.least - least_total(part.size, width);
            if cost >= limit {
                return Ok(cost);
            }
            parts[open] = part;
            open += usize::from(!part.known.exact);
        }
        let parts = &mut parts[..open];
        parts.reverse();
        let model = self.model;
        let gap = |part: &Part| (model.total(part.size) - part.known.least as f32).max(0.5);
        {
            let mut gaps: f32 = parts.iter().map(gap).sum();
            for part in parts.iter_mut() {
                let need = (limit - cost) as f32;
                if need > gaps * 1.5 {
                    break;
                }
                let own = gap(part);
                let share = (need * own / gaps * OVERSHOOT) as u32 + 1;
                gaps -= own;
                let before = part.known.least;
                part.known = self.solve(
                    part.of(sorted),
                    part.key,
                    part.known,
                    before + share.min(limit - cost),
                )?;
                cost += part.known.least - before;
                if cost >= limit {
                    return Ok(cost);
                }
            }
        }
        for part in parts {
            let before = part.known.least;
            cost += self
                .solve(part.of(sorted), part.key, part.known, before + limit - cost)?
                .least
                - before;
            if cost >= limit {
                break;
            }
        }
        Ok(cost)
    }
}
