//! Proof by contradiction: assume the opposite, and follow the easier rules until a count fails.

use std::cmp::Reverse;

use hunch_rules::Shape;

use super::counts::Sum;
use super::infer::Inference;
use super::known::Facts;
use super::{Rule, Step};
use crate::Fact;

/// An inference made under the assumption.
#[derive(Clone, Copy)]
struct Deduction<'a> {
    inference: Inference<'a>,
    /// The earlier links that it rests on, one bit each. Each settles one of 120 claims at least.
    needs: u128,
}

impl Deduction<'_> {
    /// The links in a chain that ends with this one.
    fn length(&self) -> usize {
        self.needs.count_ones() as usize + 1
    }

    fn effort(&self) -> impl Ord + use<> {
        (self.length(), self.inference.effort())
    }
}

/// The shortest supposition that shows one of `goals`.
pub fn shortest(shape: Shape, sums: &[Sum], known: Facts, goals: Facts) -> Option<Step> {
    let effort = |step: &Step| {
        let worth = Facts::from_iter(step.gives.iter().copied()).worth();
        let cited = step.rows.len() + step.uses.len();
        (step.steps.len(), cited, Reverse(worth))
    };
    let mut best: Option<Step> = None;
    for goal in goals.iter() {
        let longest = best.as_ref().map_or(usize::MAX, |step| step.steps.len());
        let found = prove(shape, sums, known, goal, longest);
        best = best.into_iter().chain(found).min_by_key(effort);
    }
    best
}

/// A supposition of at most `longest` steps that shows `goal`.
pub fn prove(shape: Shape, sums: &[Sum], known: Facts, goal: Fact, longest: usize) -> Option<Step> {
    let assumed = goal.opposite();
    // The trail has two entries before that of the first link.
    let mut trail = vec![known, known | Facts::implied_by(shape, assumed)];
    let (mut links, mut clash, mut longest) = (Vec::<Deduction>::new(), None, longest);
    loop {
        let mut next: Option<Deduction> = None;
        let plain = sums.iter().filter(|sum| sum.is_plain());
        for inference in plain.filter_map(|sum| sum.infer(shape, &trail)) {
            let mut needs = 0;
            for (index, link) in links.iter().enumerate() {
                if !(inference.uses & (trail[index + 2] - trail[index + 1])).is_empty() {
                    needs |= link.needs | 1 << index;
                }
            }
            let link = Deduction { inference, needs };
            if !inference.gives.is_empty() {
                next = next.into_iter().chain([link]).min_by_key(Deduction::effort);
            } else if link.length() <= longest {
                longest = link.length();
                clash = clash
                    .into_iter()
                    .chain([link])
                    .min_by_key(Deduction::effort);
            }
        }
        // The short chains are followed first, so the first to clash is among the shortest.
        let room = longest - usize::from(clash.is_some());
        let Some(link) = next.filter(|link| link.length() < room) else {
            break;
        };
        trail.push(trail[trail.len() - 1] | link.inference.gives.closed(shape));
        links.push(link);
    }
    let steps = pruned(shape, &links, &trail[1..], clash?);
    let mut rows: Vec<usize> = steps.iter().flat_map(|step| step.rows.clone()).collect();
    rows.sort_unstable();
    rows.dedup();
    let cited: Facts = steps.iter().flat_map(|step| step.uses.clone()).collect();
    Some(Step {
        rule: Rule::Suppose,
        count: None,
        at_most: false,
        rows,
        uses: (cited & known).iter().collect(),
        counted: Vec::new(),
        left: Vec::new(),
        gives: vec![goal],
        assumes: Some(assumed),
        steps,
    })
}

/// The links that `clash` rests on, each giving only what a later one cites. `before` is what was
/// known before each link.
fn pruned(shape: Shape, links: &[Deduction], before: &[Facts], clash: Deduction) -> Vec<Step> {
    let mut steps = vec![clash.inference.step()];
    let mut cited = clash.inference.uses;
    for (index, link) in links.iter().enumerate().rev() {
        if clash.needs >> index & 1 == 1 {
            let wanted = cited - before[index];
            let is_cited = |&fact: &Fact| !(Facts::implied_by(shape, fact) & wanted).is_empty();
            let gives = link.inference.gives.iter().filter(is_cited).collect();
            steps.push(
                Inference {
                    gives,
                    ..link.inference
                }
                .step(),
            );
            cited = (cited - (before[index + 1] - before[index])) | link.inference.uses;
        }
    }
    steps.reverse();
    steps
}
