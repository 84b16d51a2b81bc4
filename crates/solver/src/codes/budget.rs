//! Advice and reviews where the guesses may run out, so that the chance of a win comes first.

use hunch_rules::{Code, Value};

use super::search::Search;
use super::space::Id;
use super::tutor::{Plan, Situation, Total, Tutor};
use crate::MoveReview;
use crate::effort::Spent;

const NO_LIMIT: u32 = u32::MAX / 2;
/// The share of the work that exact search may use before an estimate takes the rest.
const EXACT_SHARE: f64 = 0.7;
/// Estimated chances that differ by less are taken to be the same.
const NOISE: f64 = 0.02;
/// With less work than this for each secret, the model is the better judge.
const PLAY_OUT_STEPS: u64 = 20_000;
/// How many guesses an estimate sets against the one that is quickest on average.
const RIVALS: usize = 3;

/// The share of the work that goes to the total. The rest is for the chance of a win.
pub fn total_share(guesses: Option<u32>) -> f64 {
    if guesses.is_some() { 0.6 } else { 1.0 }
}

impl Tutor<'_> {
    pub(super) fn plan(&mut self, situation: &Situation, guesses: Option<u32>) -> Plan {
        let outer = self.meter.narrow(total_share(guesses));
        let (total, quickest) = self.best(situation);
        self.meter.widen(outer);
        let (misses, guess) = match guesses {
            None => (Total::proven(0), quickest),
            Some(guesses) => self.search().safest(&situation.secrets, quickest, guesses),
        };
        Plan {
            total,
            guess,
            misses,
        }
    }

    /// Mends `step`, which was reviewed as if there were no budget.
    pub(super) fn weigh_chance(
        &mut self,
        step: &mut MoveReview,
        situation: &Situation,
        guess: Value,
        guesses: u32,
    ) {
        let (Value::Code(guess), Value::Code(quickest), 1..) = (guess, step.best, guesses) else {
            return;
        };
        let (secrets, mut search) = (&situation.secrets, self.search());
        let outer = search.meter.narrow(0.6);
        let (mut fewest, safest) = search.safest(secrets, quickest, guesses);
        search.meter.widen(outer);
        let mut own = fewest;
        if guess != safest {
            own = search.judge(secrets, guess, guesses);
        }
        let size = secrets.len() as f64;
        let proven = fewest.exact && own.exact;
        if !proven && own.total - fewest.total < NOISE * size {
            fewest = own;
        }
        step.best = Value::Code(safest);
        step.chance = 1.0 - fewest.total / size;
        step.chance_lost = (own.total - fewest.total).max(0.0) / size;
        step.exact &= proven;
        step.beat_best &= step.chance_lost == 0.0;
        // Short of guesses only the chance counts, as it does with numbers.
        let short = safest != quickest || fewest.total >= if proven { 1.0 } else { NOISE * size };
        if short && step.chance_lost == 0.0 {
            step.lost = 0.0;
        }
    }
}

impl Search<'_, '_> {
    /// The fewest misses and a guess that has them: `quickest`, unless another has fewer.
    fn safest(&mut self, secrets: &[Id], quickest: Code, guesses: u32) -> (Total, Code) {
        let space = self.scanner.space;
        let size = secrets.len() as u32;
        if guesses <= 1 {
            let can_win = secrets.iter().any(|&id| space.code(id) == quickest);
            let guess = if can_win {
                quickest
            } else {
                space.code(secrets[0])
            };
            return (Total::proven(size - guesses), guess);
        }
        let outer = self.meter.narrow(EXACT_SHARE);
        let proven = self.proven_safest(secrets, quickest, guesses);
        self.meter.widen(outer);
        proven.unwrap_or_else(|Spent| self.likely_safest(secrets, quickest, guesses))
    }

    fn proven_safest(
        &mut self,
        secrets: &[Id],
        quickest: Code,
        guesses: u32,
    ) -> Result<(Total, Code), Spent> {
        let own = self.misses_after(secrets, quickest, guesses, NO_LIMIT)?;
        let fewest = if own == 0 {
            0
        } else {
            self.misses(secrets, guesses, own)?
        };
        if fewest >= own {
            return Ok((Total::proven(own), quickest));
        }
        let guess = self.guess_missing(secrets, guesses, fewest)?;
        Ok((Total::proven(fewest), self.scanner.space.code(guess)))
    }

    fn likely_safest(&mut self, secrets: &[Id], quickest: Code, guesses: u32) -> (Total, Code) {
        let space = self.scanner.space;
        let mut pool = vec![quickest];
        if self.meter.left() > PLAY_OUT_STEPS * secrets.len() as u64 {
            let outer = self.meter.narrow(0.2);
            let rivals = self.shortlist(secrets).into_iter().map(|id| space.code(id));
            pool.extend(rivals.filter(|&rival| rival != quickest).take(RIVALS));
            self.meter.widen(outer);
        }
        let (mut best, mut to_beat) = ((0.0, quickest), f64::INFINITY);
        for (index, &guess) in pool.iter().enumerate() {
            let outer = self.meter.narrow(1.0 / (pool.len() - index) as f64);
            let misses = self.likely_misses_after(secrets, guess, guesses);
            self.meter.widen(outer);
            if misses < to_beat {
                (best, to_beat) = ((misses, guess), misses - NOISE * secrets.len() as f64);
            }
        }
        (Total::likely(best.0), best.1)
    }

    /// The misses of best play after `guess`.
    fn judge(&mut self, secrets: &[Id], guess: Code, guesses: u32) -> Total {
        let outer = self.meter.narrow(EXACT_SHARE);
        let proven = self.misses_after(secrets, guess, guesses, NO_LIMIT);
        self.meter.widen(outer);
        proven.map_or_else(
            |Spent| Total::likely(self.likely_misses_after(secrets, guess, guesses)),
            Total::proven,
        )
    }

    fn likely_misses_after(&mut self, secrets: &[Id], guess: Code, guesses: u32) -> f64 {
        let (mut misses, mut waiting) = (0.0, secrets.len());
        for part in self.parts_after(secrets, guess).iter().rev() {
            let outer = self.meter.narrow(part.len() as f64 / waiting as f64);
            misses += self.likely_misses(part, guesses - 1);
            self.meter.widen(outer);
            waiting -= part.len();
        }
        misses
    }

    fn likely_misses(&mut self, secrets: &[Id], guesses: u32) -> f64 {
        let outer = self.meter.narrow(0.4);
        let proven = self.misses(secrets, guesses, NO_LIMIT);
        self.meter.widen(outer);
        match proven {
            Ok(misses) => misses.into(),
            Err(Spent) if self.meter.left() < PLAY_OUT_STEPS * secrets.len() as u64 => {
                self.model.misses(secrets.len() as u32, guesses).into()
            }
            Err(Spent) => {
                let outer = self.meter.narrow(0.3);
                let guess = self.scanner.space.code(self.shortlist(secrets)[0]);
                self.meter.widen(outer);
                self.likely_misses_after(secrets, guess, guesses)
            }
        }
    }
}
