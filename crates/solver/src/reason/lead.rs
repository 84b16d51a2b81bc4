//! What to show a learner next. Everything here can be checked by hand.

use std::mem::discriminant;

use hunch_rules::Code;

use super::infer::Inference;
use super::known::Facts;
use super::{Fact, Reasoner, Rule, Step, suppose};

/// Which answers a [`Lead`] should be about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Focus {
    /// First what the newest answer has made possible, and whatever that rests on: for a round.
    Newest,
    /// All alike: for clues that were given at once.
    All,
}

/// The next thing to show a learner.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Lead {
    /// A step, which is never a [`Rule::Check`]. A supposition may give several facts: its inner
    /// steps show the first, and steps of the same kinds on the same rows show each of the others.
    Step(Step),
    /// No step is left, but only two to six codes fit.
    Few {
        /// The codes.
        codes: Vec<Code>,
        /// What they share, and no step shows.
        shared: Vec<Fact>,
    },
    /// There is nothing to show.
    Guess {
        /// Whether every certain fact is known. Otherwise the rest are hard.
        knows_all: bool,
    },
}

impl Reasoner {
    /// What to show someone who holds `notes`, of which only the sound ones are built on.
    pub fn lead(&self, notes: &[Fact], focus: Focus) -> Lead {
        let known = self.sound(notes);
        let (row, old) = match focus {
            Focus::Newest => self.newest,
            Focus::All => (0, Facts::NONE),
        };
        let is_new = |step: &Step| {
            let cites_it = step.rows.last().is_some_and(|&last| last >= row);
            step.is_telling() && (cites_it || !(self.shown(step) - old).is_empty())
        };
        // A harder step waits its turn: it may show the hard way what an older row shows by itself.
        let opens = |found: &Inference| found.sum.rule.difficulty() == 0 && is_new(&found.step());
        let at_once = self.inferences(known).filter(opens);
        let blank = self.inferences(known).find(Inference::reads_a_blank_row);
        if let Some(found) = blank.or_else(|| at_once.min_by_key(Inference::effort)) {
            return self.toward(known, vec![found.step()]);
        }
        let mut steps = Vec::new();
        for step in self.derive(known, Rule::Suppose) {
            let arrived = is_new(&step);
            steps.push(step);
            if arrived {
                return self.toward(known, steps);
            }
        }
        let reached = (steps.iter()).fold(known, |all, step| all | self.shown(step));
        // Older answers come next, but a supposition is too much work for one barred place.
        let is_worth_it = |step: &Step| {
            let bars = matches!(step.gives[0], Fact::NotAt { .. });
            step.is_telling() && !(bars && step.rule == Rule::Suppose)
        };
        match steps.iter().position(is_worth_it) {
            Some(last) => self.toward(known, steps[..=last].to_vec()),
            None if self.few.len() > 1 && !(self.certain.plain() - reached).is_empty() => {
                Lead::Few {
                    codes: self.few.clone(),
                    shared: self.beyond(reached),
                }
            }
            None => Lead::Guess {
                knows_all: (self.certain.plain() - known).is_empty(),
            },
        }
    }

    /// Whether the leads of this position, followed to their end, show all of `facts`.
    pub(crate) fn leads_to(&self, facts: Facts) -> bool {
        let mut shown = Vec::new();
        while !(facts - self.sound(&shown)).is_empty() {
            match self.lead(&shown, Focus::Newest) {
                Lead::Step(step) => shown.extend(step.gives),
                Lead::Few { shared, .. } => shown.extend(shared),
                Lead::Guess { .. } => return false,
            }
        }
        true
    }

    /// The first step on the way to the last of `steps`.
    fn toward(&self, known: Facts, steps: Vec<Step>) -> Lead {
        let last = steps.len() - 1;
        let mut step = (self.pruned(known, steps, |index, _| index == last)).swap_remove(0);
        match step.rule {
            Rule::Suppose => self.add_twins(known, &mut step),
            Rule::Compare => self.add_rest(known, &mut step),
            _ => {}
        }
        Lead::Step(step)
    }

    /// Adds what the same supposition shows of other digits, or else of the digit's other places.
    fn add_twins(&self, known: Facts, step: &mut Step) {
        let (goal, open) = (step.gives[0], self.certain - known);
        let digits = (0..self.shape.digits()).map(|digit| goal.about(digit));
        let places = (0..self.shape.length()).filter_map(|place| match goal {
            Fact::NotAt { digit, .. } => Some(Fact::NotAt { digit, place }),
            _ => None,
        });
        let form = |inner: &Step| {
            let count = inner.count.as_ref().map(discriminant);
            (inner.rule, count, inner.at_most, inner.rows.clone())
        };
        for others in [Vec::from_iter(digits), Vec::from_iter(places)] {
            let others = (others.into_iter()).filter(|&other| other != goal && open.has(other));
            for other in others {
                let twin = suppose::prove(self.shape, &self.sums, known, other, step.steps.len());
                let same =
                    |twin: &Step| twin.steps.iter().map(form).eq(step.steps.iter().map(form));
                if let Some(twin) = twin.filter(same) {
                    let uses: Facts = step.uses.iter().chain(&twin.uses).copied().collect();
                    step.uses = uses.iter().collect();
                    step.gives.push(other);
                }
            }
            if step.gives.len() > 1 {
                return;
            }
        }
    }

    /// Adds the tiles that the same comparison settles next.
    fn add_rest(&self, known: Facts, step: &mut Step) {
        loop {
            let mut next = (self.inferences(known | self.shown(step))).map(|found| found.step());
            let reason = |step: &Step| {
                (
                    step.rule,
                    step.count,
                    step.at_most,
                    step.rows.clone(),
                    step.uses.clone(),
                )
            };
            match next.find(|next| next.is_telling() && reason(next) == reason(step)) {
                Some(next) => step.gives.extend(next.gives),
                None => return,
            }
        }
    }

    /// Enough new facts for steps to lead from `reached` to all the others.
    fn beyond(&self, mut reached: Facts) -> Vec<Fact> {
        let mut shared = Vec::new();
        while let Some(fact) = (self.certain.plain() - reached).iter().next() {
            shared.push(fact);
            reached |= Facts::implied_by(self.shape, fact);
            if (self.certain.plain() - reached)
                .iter()
                .all(|next| discriminant(&next) != discriminant(&fact))
            {
                let steps = self.derive(reached, Rule::Suppose);
                reached = steps.fold(reached, |all, step| all | self.shown(&step));
            }
        }
        shared
    }
}
