//! Branch and bound for a budget: the fewest secrets that are *missed*, not found in time.

use hunch_rules::{Answer, Code};

use super::estimate::sample_of;
use super::memo::{Known, key_within};
use super::scan::SCORE_STEPS;
use super::search::Search;
use super::space::Id;
use crate::effort::Spent;

const SALT: u32 = 1;
/// Hasty play takes the most promising of this many secrets.
const HASTY_POOL: u32 = 8;

/// The fewest misses among `size` secrets if no guess gets more than `answers` answers.
fn least_misses(size: usize, guesses: u32, answers: u32) -> u32 {
    // A guess finds one secret and leaves a part for each other answer, or finds none and leaves one more.
    let found = (1..guesses).fold(guesses.min(1), |found, _| found.saturating_mul(answers));
    (size as u32).saturating_sub(found)
}

impl Search<'_, '_> {
    /// The parts that `guess` leaves to be found, the largest first.
    pub fn parts_after(&mut self, secrets: &[Id], guess: Code) -> Vec<Vec<Id>> {
        self.meter
            .count(2 * SCORE_STEPS * (secrets.len() as u64 + 60));
        let split = self.scanner.space.split(secrets, guess).into_iter();
        let missed = split.filter(|part| part.0 != Answer::Hit);
        let mut parts: Vec<Vec<Id>> = missed.map(|part| part.1).collect();
        parts.sort_by_key(|part| usize::MAX - part.len());
        parts
    }

    /// The fewest misses, or if they are `limit` or more, some such number that they reach.
    pub fn misses(&mut self, secrets: &[Id], guesses: u32, limit: u32) -> Result<u32, Spent> {
        let size = secrets.len() as u32;
        if size <= guesses || guesses <= 1 {
            return Ok(size.saturating_sub(guesses));
        }
        let key = key_within(secrets, guesses, SALT);
        // The memo takes 0 for an empty slot, so it holds one more than the misses.
        let remembered = self
            .memo
            .get(key)
            .map(|known| (known.least - 1, known.exact));
        match remembered {
            Some((least, exact)) if exact || least >= limit => return Ok(least),
            None if self.hasty_play_suffices(secrets, guesses)? => return Ok(0),
            _ => {}
        }
        let look = self.first_look(secrets)?;
        let least = least_misses(secrets.len(), guesses, look.width);
        let least = least.max(remembered.map_or(0, |known| known.0));
        if least >= limit {
            return Ok(least);
        }
        let mut best = limit;
        if guesses == 2 {
            best = self.misses_after(secrets, self.scanner.space.code(look.widest), 2, best)?;
        }
        if best > least {
            for guess in self.worth_trying(secrets, look.width)? {
                best = best.min(self.try_guess(secrets, guess, guesses, look.width, best)?);
                if best <= least {
                    break;
                }
            }
        }
        let (least, exact) = (best.min(limit) + 1, best < limit);
        self.memo.put(
            key,
            Known {
                least,
                exact,
                ..look
            },
        );
        Ok(least - 1)
    }

    /// The same, after `guess` has taken one of the `guesses`.
    pub fn misses_after(
        &mut self,
        secrets: &[Id],
        guess: Code,
        guesses: u32,
        limit: u32,
    ) -> Result<u32, Spent> {
        let parts = self.parts_after(secrets, guess);
        let (guesses, mut bounds) = (guesses - 1, Vec::new());
        for part in &parts {
            let answers = match part.len() as u32 {
                size if size <= guesses || guesses <= 1 => size,
                _ => self.first_look(part)?.width,
            };
            bounds.push(least_misses(part.len(), guesses, answers));
        }
        let mut sum: u32 = bounds.iter().sum();
        for (part, bound) in parts.iter().zip(bounds) {
            if sum >= limit {
                break;
            }
            sum -= bound;
            sum += self.misses(part, guesses, limit - sum)?;
        }
        Ok(sum)
    }

    /// The first guess with only `fewest` misses, in an order that puts the secrets first.
    pub fn guess_missing(
        &mut self,
        secrets: &[Id],
        guesses: u32,
        fewest: u32,
    ) -> Result<Id, Spent> {
        if guesses <= 1 {
            return Ok(secrets[0]);
        }
        let width = self.first_look(secrets)?.width;
        let mut order = self.worth_trying(secrets, width)?;
        order.sort_by_key(|guess| secrets.binary_search(guess).is_err());
        for guess in order {
            if self.try_guess(secrets, guess, guesses, width, fewest + 1)? == fewest {
                return Ok(guess);
            }
        }
        unreachable!("some guess has the fewest misses")
    }

    /// One of every kind of guess, the most promising first.
    pub fn worth_trying(&mut self, secrets: &[Id], width: u32) -> Result<Vec<Id>, Spent> {
        let symmetry = self.symmetry(secrets)?;
        let all = (self.scanner).candidates(secrets, width, u32::MAX, &symmetry, self.meter)?;
        Ok(all.iter().map(|candidate| candidate.guess()).collect())
    }

    /// Like [`Search::misses_after`], but most guesses are refuted by the sizes of their parts.
    fn try_guess(
        &mut self,
        secrets: &[Id],
        guess: Id,
        guesses: u32,
        width: u32,
        limit: u32,
    ) -> Result<u32, Spent> {
        self.meter.ask(SCORE_STEPS * (secrets.len() as u64 + 12))?;
        let sizes = self.scanner.sizes(secrets, guess);
        let bound = |&size: &u32| least_misses(size as usize, guesses - 1, width);
        match sizes.iter().map(bound).sum() {
            least if least >= limit || guesses == 2 => Ok(least),
            _ => self.misses_after(secrets, self.scanner.space.code(guess), guesses, limit),
        }
    }

    /// Whether guessing a likely secret each time finds them all. That proves most budgets ample.
    fn hasty_play_suffices(&mut self, secrets: &[Id], guesses: u32) -> Result<bool, Spent> {
        if secrets.len() <= guesses as usize || guesses <= 1 {
            return Ok(secrets.len() <= guesses as usize);
        }
        let pool = sample_of(secrets, HASTY_POOL);
        self.meter
            .ask(SCORE_STEPS * (secrets.len() as u64 + 20) * pool.len() as u64)?;
        let likely = |&guess: &Id| self.modelled(secrets, guess).to_bits();
        let guess = pool.into_iter().min_by_key(likely).unwrap_or(secrets[0]);
        for part in self.parts_after(secrets, self.scanner.space.code(guess)) {
            if !self.hasty_play_suffices(&part, guesses - 1)? {
                return Ok(false);
            }
        }
        Ok(true)
    }
}
