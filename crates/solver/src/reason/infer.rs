//! What one sum shows, given the facts known.

use std::cmp::Reverse;

use hunch_rules::Shape;

use super::claim::Claim;
use super::counts::{Sum, Term};
use super::known::Facts;
use super::{Count, Rule, Step};

/// A comparison of places settles no more tiles than this at once, to keep its sentence short.
const TILES_COMPARED: usize = 2;

/// A step short of supposing. It gives nothing if its sum cannot be met.
#[derive(Clone, Copy)]
pub struct Inference<'a> {
    pub sum: &'a Sum,
    pub uses: Facts,
    /// The digits that `uses` are cited for, one bit each.
    pub counted: u16,
    pub gives: Facts,
}

impl Inference<'_> {
    /// The least is the easiest: by rule, then by how much is cited, then by how much is shown.
    pub fn effort(&self) -> impl Ord + use<> {
        // That a known digit is a cow, or is none, is a thought of its own.
        let cows = if self.sum.count == Count::Cows {
            self.counted.count_ones()
        } else {
            0
        };
        let cited = self.sum.rows.len() as u32 + self.uses.len() + cows;
        let worth = Reverse(self.gives.worth());
        (self.sum.rule.difficulty(), cited, worth)
    }

    /// Whether it crosses out the digits of a guess that has nothing right.
    pub fn reads_a_blank_row(&self) -> bool {
        (self.sum.rule, self.sum.count, self.sum.least) == (Rule::Full, Count::Right, 0)
    }

    pub fn step(&self) -> Step {
        let wanted = self
            .sum
            .terms
            .iter()
            .filter(|term| term.wanted() && !self.sum.at_most);
        let may_count = |term: &&Term| match term.claim {
            Claim::Has(digit, times) => !(1..=times).any(|times| self.uses.copies(digit, times).1),
            claim => self.counted >> claim.digit() & 1 == 0,
        };
        let mut left: Vec<u8> = wanted
            .filter(may_count)
            .map(|term| term.claim.digit())
            .collect();
        left.sort_unstable();
        if !matches!(self.sum.count, Count::Right | Count::Length) {
            left.dedup();
        }
        let listed = |digits: u16| (0..10).filter(|digit| digits >> digit & 1 == 1).collect();
        Step {
            rule: self.sum.rule,
            count: Some(self.sum.count),
            at_most: self.sum.at_most,
            rows: self.sum.rows.clone(),
            uses: self.uses.iter().collect(),
            counted: listed(self.counted),
            left,
            gives: self.gives.iter().collect(),
            assumes: None,
            steps: Vec::new(),
        }
    }
}

impl Term {
    /// The truth of its claim that makes its sum greater.
    fn wanted(self) -> bool {
        self.weight > 0
    }

    /// Whether both count copies of one digit, and the sum wants the same of them.
    fn is_beside(self, other: Self) -> bool {
        matches!((self.claim, other.claim), (Claim::Has(a, _), Claim::Has(b, _)) if a == b)
            && self.wanted() == other.wanted()
    }
}

impl Sum {
    /// `trail` is what was known at each time, the present last. Earlier facts are cited first.
    pub fn infer(&self, shape: Shape, trail: &[Facts]) -> Option<Inference<'_>> {
        let known = *trail.last()?;
        let (mut slack, mut heaviest_open) = (-self.least, 0);
        // The open terms for one digit's copies stand together, and can all be lost at once.
        let mut run: Option<(Term, i8)> = None;
        for &term in &self.terms {
            let truth = term.claim.truth(shape, known);
            if truth.unwrap_or(term.wanted()) {
                slack += term.weight;
            }
            if truth.is_none() {
                let before = run
                    .filter(|run| run.0.is_beside(term))
                    .map_or(0, |run| run.1);
                run = Some((term, before + term.weight.abs()));
                heaviest_open = heaviest_open.max(before + term.weight.abs());
            }
        }
        if slack >= heaviest_open {
            return None;
        }
        let (gives, also_uses) = match slack {
            ..0 => (Facts::NONE, Facts::NONE),
            _ => self.forced(shape, known, slack)?,
        };
        let (uses, counted) = self.shortfalls(shape, trail, slack);
        Some(Inference {
            sum: self,
            uses: (uses | also_uses).tightest(shape),
            counted,
            gives: gives.tightest(shape),
        })
    }

    /// What the sum loses if `term` goes against it. There is no third copy without a second.
    fn stake(&self, term: Term, shape: Shape, known: Facts) -> i8 {
        let Claim::Has(_, times) = term.claim else {
            return term.weight.abs();
        };
        let follows = |other: &&Term| {
            let drawn = |theirs| theirs == times || (theirs > times) == term.wanted();
            other.is_beside(term)
                && matches!(other.claim, Claim::Has(_, theirs) if drawn(theirs))
                && other.claim.truth(shape, known).is_none()
        };
        let lost = self.terms.iter().filter(follows);
        lost.map(|other| other.weight.abs()).sum()
    }

    /// What follows from the open terms that the sum cannot do without, and what else that cites.
    fn forced(&self, shape: Shape, known: Facts, slack: i8) -> Option<(Facts, Facts)> {
        let (mut gives, mut uses, mut after) = (Facts::NONE, Facts::NONE, known);
        let mut room = match (self.rule, self.count) {
            (Rule::Compare, Count::Bulls) => TILES_COMPARED,
            (Rule::Compare, Count::Cows) => 1,
            _ => usize::MAX,
        };
        let is_vital = |term: &&Term| self.stake(**term, shape, known) > slack;
        for term in self.terms.iter().filter(is_vital) {
            // Adding speaks only of the digits that the guesses lack, and not of those they share.
            let shared = self.rule == Rule::Add && term.wanted() == self.at_most;
            if room > 0 && !shared && term.claim.truth(shape, after).is_none() {
                let (follows, cites) = term.claim.consequences(term.wanted(), shape, known);
                room -= usize::from(!follows.is_empty());
                gives |= follows - after;
                uses |= cites;
                after |= follows.closed(shape);
            }
        }
        (!gives.is_empty()).then_some((gives, uses))
    }

    /// The facts that keep the sum down, and the digits of those terms. A sum that falls short by much needs only the earliest.
    fn shortfalls(&self, shape: Shape, trail: &[Facts], mut slack: i8) -> (Facts, u16) {
        let mut lost = Vec::new();
        for term in &self.terms {
            let against = |&known: &Facts| term.claim.truth(shape, known) == Some(!term.wanted());
            lost.extend(trail.iter().position(against).map(|time| (time, term)));
        }
        lost.sort_by_key(|&(time, _)| Reverse(time));
        let (mut uses, mut digits) = (Facts::NONE, 0);
        for (time, term) in lost {
            if slack + term.weight.abs() < 0 {
                slack += term.weight.abs();
            } else {
                uses |= term.claim.grounds(!term.wanted(), shape, trail[time]);
                digits |= 1 << term.claim.digit();
            }
        }
        (uses, digits)
    }
}
