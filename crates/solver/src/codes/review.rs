//! A round of Bulls and Cows, move by move.

use hunch_rules::{Answer, Board, Code, Turn, Value};

use super::budget::total_share;
use super::scan::SCORE_STEPS;
use super::tutor::guesses_left;
use super::tutor::{Situation, Total, Tutor};
use crate::{Contradiction, MoveReview, Review};

/// The share of the work that the moves may use before the coach's own line takes the rest.
const MOVES_SHARE: f64 = 0.8;
/// Even a tiny part of a large position gets enough work to be solved.
const LEAST_PART_SHARE: f64 = 0.02;

/// A position and the run of turns played in it. Only the last of them can have changed it.
struct Stage {
    situation: Situation,
    turns: std::ops::Range<usize>,
    /// Its claim on the work.
    weight: f64,
}

/// Where a guess leads.
struct Outcome {
    cost: Total,
    /// Each answer with the secrets that it leaves and their total.
    parts: Vec<(Answer, u32, f64)>,
}

impl Outcome {
    fn splits_like(&self, other: &Self) -> bool {
        let sizes = |part: &(Answer, u32, f64)| (part.0, part.1);
        self.parts
            .iter()
            .map(sizes)
            .eq(other.parts.iter().map(sizes))
    }
}

impl Tutor<'_> {
    pub fn review(
        &mut self,
        turns: &[Turn],
        secret: Value,
        budget: Option<u8>,
    ) -> Result<Review, Contradiction> {
        let stages = self.stages(turns);
        let mut waiting: f64 = stages.iter().map(|stage| stage.weight).sum();
        let mut moves = Vec::with_capacity(turns.len());
        let whole = self.meter.narrow(MOVES_SHARE);
        // Late positions are quick, so they leave their work and their results to the early ones.
        for stage in stages.into_iter().rev() {
            let outer = self.meter.narrow((stage.weight / waiting).min(1.0));
            let whole_stage = self.meter.narrow(total_share(budget.map(u32::from)));
            let mut reviewed = self.review_stage(&stage, turns)?;
            self.meter.widen(whole_stage);
            for (step, index) in reviewed.iter_mut().zip(stage.turns.clone()) {
                if let Some(guesses) = guesses_left(budget, index) {
                    self.weigh_chance(step, &stage.situation, turns[index].guess, guesses);
                }
            }
            moves.extend(reviewed.into_iter().rev());
            self.meter.widen(outer);
            waiting -= stage.weight;
        }
        self.meter.widen(whole);
        moves.reverse();
        let (perfect, perfect_exact) = self.own_line(secret, budget);
        Ok(Review::new(moves, perfect, perfect_exact))
    }

    fn start(&self) -> Situation {
        let (secrets, turns) = self.space.after(&[]);
        Situation { secrets, turns }
    }

    fn stages(&self, turns: &[Turn]) -> Vec<Stage> {
        let (mut stages, mut situation, mut first) = (Vec::new(), self.start(), 0);
        let mut secrets = situation.secrets.clone();
        for (index, &turn) in turns.iter().enumerate() {
            let narrowed = !turns[..index].contains(&turn) && self.space.narrow(&mut secrets, turn);
            if narrowed || index + 1 == turns.len() {
                let next = situation.then(turn, secrets.clone());
                // The book has all the parts of a guess or none, as a rule.
                let settled = self.settled(&situation).and(self.settled(&next)).is_some();
                let size = situation.secrets.len().min(100) as f64;
                stages.push(Stage {
                    situation,
                    turns: first..index + 1,
                    weight: if settled { 10.0 } else { size },
                });
                (situation, first) = (next, index + 1);
            }
        }
        stages
    }

    fn review_stage(
        &mut self,
        stage: &Stage,
        turns: &[Turn],
    ) -> Result<Vec<MoveReview>, Contradiction> {
        let (situation, board) = (&stage.situation, Board::Codes(self.space.shape));
        let outer = self.meter.narrow(0.5);
        let (mut best, best_guess) = self.best(situation);
        self.meter.widen(outer);
        // Estimates compare fairly only when they are made in the same way.
        let rival = (!best.exact).then(|| {
            let outer = self.meter.narrow(0.5);
            let rival = self.outcome(situation, best_guess, best);
            self.meter.widen(outer);
            best.total = rival.cost.total;
            rival
        });
        let size = situation.secrets.len() as f64;
        let mut moves: Vec<MoveReview> = Vec::new();
        for index in stage.turns.clone() {
            let turn = turns[index];
            let ignored = board.ruled_out_by(&turns[..index], turn.guess);
            if let Some(same) = turns[stage.turns.start..index]
                .iter()
                .position(|&t| t == turn)
            {
                moves.push(MoveReview {
                    ignored,
                    ..moves[same]
                });
                continue;
            }
            let Value::Code(guess) = turn.guess else {
                return Err(Contradiction);
            };
            let outcome = self.outcome(situation, guess, best);
            let came = outcome.parts.iter().find(|part| part.0 == turn.answer);
            let &(_, after, still_to_come) = came.ok_or(Contradiction)?;
            let exact = best.exact && outcome.cost.exact;
            let as_good =
                guess == best_guess || rival.as_ref().is_some_and(|r| r.splits_like(&outcome));
            let excess = if as_good {
                0.0
            } else {
                outcome.cost.total - best.total
            };
            let bends_rules = guess.repeats_a_digit() && !self.space.shape.repeats();
            let looks_better = excess < 0.0
                && !best.exact
                && board.check_secret(turn.guess).is_ok()
                && (ignored.is_none() || !self.strict);
            moves.push(MoveReview {
                before: size as u32,
                after,
                best: Value::Code(if looks_better { guess } else { best_guess }),
                lost: excess.max(0.0) / size,
                chance_lost: 0.0,
                chance: 1.0,
                beat_best: exact && bends_rules && excess < 0.0,
                luck: (outcome.cost.total - size) / size - still_to_come / f64::from(after),
                ignored,
                exact,
            });
        }
        Ok(moves)
    }

    /// `whole` is the figure on the position itself, where a guess that tells nothing leads.
    fn outcome(&mut self, situation: &Situation, guess: Code, whole: Total) -> Outcome {
        let size = situation.secrets.len();
        self.meter.count(2 * SCORE_STEPS * size as u64);
        let mut split = self.space.split(&situation.secrets, guess);
        let mut outcome = Outcome {
            cost: Total::proven(size as u32),
            parts: Vec::new(),
        };
        let mut waiting = size;
        while let Some(smallest) = (0..split.len()).min_by_key(|&at| split[at].1.len()) {
            let (answer, secrets) = split.remove(smallest);
            let (count, guess) = (secrets.len(), Value::Code(guess));
            let outer = self
                .meter
                .narrow((count as f64 / waiting as f64).max(LEAST_PART_SHARE));
            let figure = match answer {
                Answer::Hit => Total::proven(0),
                _ if count == size => whole,
                _ => self.total(&situation.then(Turn { guess, answer }, secrets)),
            };
            self.meter.widen(outer);
            waiting -= count;
            outcome.cost.total += figure.total;
            outcome.cost.exact &= figure.exact;
            outcome.parts.push((answer, count as u32, figure.total));
        }
        outcome
    }

    fn own_line(&mut self, secret: Value, budget: Option<u8>) -> (Vec<Turn>, bool) {
        let (mut situation, mut exact) = (self.start(), true);
        loop {
            let outer = self.meter.narrow(0.5);
            let plan = self.plan(&situation, guesses_left(budget, situation.turns.len()));
            self.meter.widen(outer);
            exact &= plan.total.exact && plan.misses.exact;
            let guess = Value::Code(plan.guess);
            let answer = Board::Codes(self.space.shape).answer(guess, secret);
            situation.turns.push(Turn { guess, answer });
            if answer == Answer::Hit {
                return (situation.turns, exact);
            }
            self.space
                .narrow(&mut situation.secrets, Turn { guess, answer });
        }
    }
}
