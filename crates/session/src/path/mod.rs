//! The path from the first guess to a cracked code. Progress is worked out from the history alone.

mod goal;

use std::ops::Range;

use hunch_formats::{Item, Summary};
use serde::{Deserialize, Serialize};

pub use goal::{Goal, ITEM_KINDS, Miss, Try};

/// What a step teaches.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Idea {
    Find,
    Halve,
    Thousand,
    /// What this level of puzzles needs.
    Technique(u8),
    FirstCode,
    FourPlaces,
    Repeats,
    Race,
    Fib,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    pub idea: Idea,
    pub goal: Goal,
}

const fn step(idea: Idea, goal: Goal) -> Step {
    Step { idea, goal }
}

const fn puzzles(levels: &'static [u8], each: u32) -> Step {
    step(Idea::Technique(levels[0]), Goal::Puzzles { levels, each })
}

#[rustfmt::skip]
pub const STEPS: &[Step] = &[
    step(Idea::Find, Goal::Win),
    step(Idea::Halve, Goal::Adversary { max: 100, guesses: 7 }),
    step(Idea::Thousand, Goal::Adversary { max: 1000, guesses: 10 }),
    puzzles(&[1], 3),
    puzzles(&[2], 3),
    step(Idea::FirstCode, Goal::Stars { length: 3 }),
    puzzles(&[3], 3),
    step(Idea::FourPlaces, Goal::Stars { length: 4 }),
    step(Idea::Repeats, Goal::Pegs),
    puzzles(&[4], 3),
    puzzles(&[5], 3),
    step(Idea::Race, Goal::Match),
    puzzles(&[6, 7], 1),
    step(Idea::Fib, Goal::Fib),
];

/// The indices of the steps on numbers, on locks and on codes.
pub const CHAPTERS: [Range<usize>; 3] = [0..3, 3..7, 7..STEPS.len()];

/// The address of the lesson of the step at `index`.
pub fn lesson_address(index: usize) -> String {
    format!("mode=learn&step={}", index + 1)
}

/// How far a player has got with one step.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reached {
    /// Of the [`Goal::needed`].
    pub count: u32,
    /// The id of the round, puzzle or match that finished the step.
    pub finished_by: Option<String>,
    /// Of the puzzles that are to be solved next.
    pub level: u8,
    pub newest: Option<Try>,
}

/// What a round, a puzzle or a match meant for a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum News {
    Finished,
    /// It met the goal of a step that was done before.
    MetAgain,
    /// It counts, and the goal needs more.
    Counted,
    Missed(Miss),
}

/// One for each of the [`STEPS`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Path(pub Vec<Reached>);

impl Path {
    /// `rounds` are oldest first.
    pub fn of(rounds: &[Summary], items: &[Item]) -> Self {
        let history = goal::History::new(rounds, items);
        let reach = |&Step { goal, .. }: &Step| {
            let ((levels, each), mut tries) = (goal.levels(), goal.tries(&history));
            let is_open = |counted: &[&Try], level: u8| {
                counted.iter().filter(|it| it.level == level).count() < each as usize
            };
            let mut counted = Vec::new();
            for met in tries.iter().filter(|it| it.miss.is_none()) {
                if is_open(&counted, met.level) {
                    counted.push(met);
                }
            }
            let open = levels.iter().find(|&&level| is_open(&counted, level));
            Reached {
                count: counted.len() as u32,
                finished_by: (counted.get(goal.needed() as usize - 1)).map(|it| it.id.clone()),
                level: *open.unwrap_or(&levels[0]),
                newest: tries.pop(),
            }
        };
        Self(STEPS.iter().map(reach).collect())
    }

    /// The index of the first step that is not done.
    pub fn next(&self) -> Option<usize> {
        self.0.iter().position(|step| step.finished_by.is_none())
    }

    /// The first step after `index` that is not done, or else the first before it.
    pub fn after(&self, index: usize) -> Option<usize> {
        let later = (index + 1..self.0.len()).find(|&later| self.0[later].finished_by.is_none());
        later.or(self.next())
    }

    pub fn done(&self) -> usize {
        self.0.iter().flat_map(|step| &step.finished_by).count()
    }

    /// The address at which the goal of the step at `index` is played.
    pub fn goal_address(&self, index: usize) -> String {
        let game = STEPS[index].goal.query(self.0[index].level);
        format!("{game}&step={}", index + 1)
    }

    /// What the round, puzzle or match `id` meant for the step that it was `opened_from`. Any other
    /// game has news only of the furthest step that it finished.
    pub fn news(&self, id: &str, opened_from: Option<usize>) -> Option<(usize, News)> {
        let is_finished_by_it = |step: &Reached| step.finished_by.as_deref() == Some(id);
        let Some(index) = opened_from else {
            return Some((self.0.iter().rposition(is_finished_by_it)?, News::Finished));
        };
        let step = &self.0[index];
        let news = match step.newest.as_ref().filter(|newest| newest.id == id) {
            _ if is_finished_by_it(step) => News::Finished,
            None => return None,
            Some(&Try {
                miss: Some(miss), ..
            }) => News::Missed(miss),
            Some(_) if step.finished_by.is_some() => News::MetAgain,
            Some(_) => News::Counted,
        };
        Some((index, news))
    }
}
