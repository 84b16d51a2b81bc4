//! The last resort: the fewest guesses that no code fits without a fact.

use std::collections::BTreeMap;

use hunch_rules::{Board, Shape, Turn, Value};

use super::known::Facts;
use super::{Rule, Step};
use crate::Fact;

/// Every code of a game, grouped by the clues that rule it out.
pub struct Census {
    rows: Vec<usize>,
    /// The clues, one bit each, and what is true of every code that just those rule out.
    groups: Vec<(u64, Facts)>,
}

impl Census {
    /// There may be up to 64 `clues`, each with its row.
    pub fn new(shape: Shape, clues: &[(usize, Turn)]) -> Self {
        let mut groups = BTreeMap::new();
        for code in shape.secrets() {
            let mut against = 0;
            for (bit, &(_, turn)) in clues.iter().enumerate() {
                against |= u64::from(!Board::Codes(shape).fits(turn, Value::Code(code))) << bit;
            }
            let own = Facts::of_code(shape, code);
            let shared = groups.entry(against).or_insert(own);
            *shared = *shared & own;
        }
        Self {
            rows: clues.iter().map(|clue| clue.0).collect(),
            groups: groups.into_iter().collect(),
        }
    }

    /// The step that shows one of `goals` from the fewest clues. Barred places come last, since
    /// other facts bar most of them without a word.
    pub fn easiest(&self, goals: Facts) -> Option<Step> {
        let telling = |fact: &Fact| !matches!(fact, Fact::NotAt { .. });
        let any_telling = goals.iter().any(|fact| telling(&fact));
        let goals = goals.iter().filter(|fact| telling(fact) == any_telling);
        let rivals: Vec<(Fact, Vec<u64>)> = goals.map(|goal| (goal, self.rivals(goal))).collect();
        let (goal, chosen) = (0..=self.rows.len()).find_map(|room| {
            let mut covers = rivals.iter();
            covers.find_map(|(goal, rivals)| Some((*goal, cover(rivals, room)?)))
        })?;
        let bits = (0..self.rows.len()).filter(|bit| chosen >> bit & 1 == 1);
        Some(Step {
            rule: Rule::Check,
            count: None,
            at_most: false,
            rows: bits.map(|bit| self.rows[bit]).collect(),
            uses: Vec::new(),
            counted: Vec::new(),
            left: Vec::new(),
            gives: vec![goal],
            assumes: None,
            steps: Vec::new(),
        })
    }

    /// The clues against each group that has a code without `fact`.
    fn rivals(&self, fact: Fact) -> Vec<u64> {
        let lacking = self.groups.iter().filter(|group| !group.1.has(fact));
        lacking.map(|group| group.0).collect()
    }
}

/// At most `room` clues that between them rule out every rival.
fn cover(rivals: &[u64], room: usize) -> Option<u64> {
    // One of the clues against the hardest rival must be among them.
    let Some(&hardest) = rivals.iter().min_by_key(|against| against.count_ones()) else {
        return Some(0);
    };
    let room = room.checked_sub(1)?;
    let clues = (0..u64::BITS).map(|bit| 1 << bit);
    clues.filter(|clue| hardest & clue != 0).find_map(|clue| {
        let left: Vec<u64> = rivals.iter().copied().filter(|r| r & clue == 0).collect();
        Some(cover(&left, room)? | clue)
    })
}
