//! Costs one guess, or shows as cheaply as it can that the guess costs too much.

use super::bounds::least_total;
use super::memo::{Known, key};
use super::scan::SCORE_STEPS;
use super::search::Search;
use super::space::{Id, REPLIES};
use crate::effort::Spent;

/// Parts are asked for a little more than their share, so that one pass is usually enough.
const OVERSHOOT: f32 = 1.2;
/// A guess that needs this many times its likely rise to reach the limit will be costed in full.
const OUT_OF_REACH: f32 = 1.5;
/// A count and a reply share a number, with the reply in these low bits.
const REPLY_BITS: u32 = REPLIES.ilog2();

/// A part of the position that is not solved yet.
#[derive(Clone, Copy)]
struct Part<'a> {
    secrets: &'a [Id],
    key: u64,
    known: Known,
}

impl Search<'_, '_> {
    /// The cost of `guess` if that is below `limit`, and otherwise at least `limit`.
    pub fn cost(
        &mut self,
        secrets: &[Id],
        guess: Id,
        width: u32,
        limit: u32,
    ) -> Result<u32, Spent> {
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

    /// Bounds the parts by their sizes, then by their widths, and only then searches them.
    fn cost_in(
        &mut self,
        buffer: &mut [Id],
        secrets: &[Id],
        guess: Id,
        width: u32,
        limit: u32,
    ) -> Result<u32, Spent> {
        let (ranks, sorted) = buffer.split_at_mut(secrets.len());
        let mut sizes = [0u32; REPLIES];
        self.scanner.replies(secrets, guess, |at, reply| {
            let size = &mut sizes[usize::from(reply) % REPLIES];
            ranks[at] = *size << REPLY_BITS | u32::from(reply);
            *size += 1;
        });
        let mut cost = secrets.len() as u32;
        let (mut starts, mut by_size, mut count) = ([0u32; REPLIES], [0u32; REPLIES], 0);
        for (reply, &size) in sizes[..self.scanner.space.hit().into()].iter().enumerate() {
            starts[reply + 1] = starts[reply] + size;
            cost += least_total(size, width);
            by_size[count] = size << REPLY_BITS | reply as u32;
            // The bound is exact for one or two secrets.
            count += usize::from(size > 2);
        }
        if cost >= limit {
            return Ok(cost);
        }
        for (&secret, &rank) in secrets.iter().zip(&*ranks) {
            sorted[(starts[rank as usize % REPLIES] + (rank >> REPLY_BITS)) as usize] = secret;
        }
        by_size[..count].sort_unstable();
        let mut open = Vec::with_capacity(count);
        for &part in by_size[..count].iter().rev() {
            let (start, size) = (starts[part as usize % REPLIES], part >> REPLY_BITS);
            let secrets = &sorted[start as usize..][..size as usize];
            let key = key(secrets);
            let known = self.look(secrets, key, width)?;
            cost += known.least - least_total(size, width);
            if cost >= limit {
                return Ok(cost);
            }
            if !known.exact {
                open.push(Part {
                    secrets,
                    key,
                    known,
                });
            }
        }
        open.reverse();
        self.search_parts(&mut open, cost, limit)
    }

    /// Raises `cost`, which counts the bounds of `parts`, until it is exact or reaches `limit`.
    fn search_parts(
        &mut self,
        parts: &mut [Part],
        mut cost: u32,
        limit: u32,
    ) -> Result<u32, Spent> {
        // The last few units of a part's total take most of its search. So each part is first asked
        // only for its share of what is missing, by how far the model expects its bound to rise.
        let model = self.model;
        let rise = |part: &Part| {
            (model.total(part.secrets.len() as u32) - part.known.least as f32).max(1.0)
        };
        let mut rises: f32 = parts.iter().map(rise).sum();
        for part in parts.iter_mut() {
            let (missing, own) = (limit.saturating_sub(cost), rise(part));
            if missing == 0 || missing as f32 > rises * OUT_OF_REACH {
                break;
            }
            let share = (missing as f32 * own / rises * OVERSHOOT) as u32 + 1;
            cost += self.raise(part, share.min(missing))?;
            rises -= own;
        }
        for part in parts {
            cost += self.raise(part, limit.saturating_sub(cost))?;
        }
        Ok(cost)
    }

    /// Raises a part's bound by `wanted`, or to its total if that is less, and returns the rise.
    fn raise(&mut self, part: &mut Part, wanted: u32) -> Result<u32, Spent> {
        let before = part.known.least;
        part.known = self.solve(part.secrets, part.key, part.known, before + wanted)?;
        Ok(part.known.least - before)
    }
}
