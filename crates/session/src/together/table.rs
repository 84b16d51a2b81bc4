//! How one class did.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use hunch_formats::together::{Attempt, Cell, ClassLink, Name, RunId, csv};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ClassTable {
    pub(super) class: ClassLink,
    pub(super) pupils: BTreeMap<RunId, Pupil>,
    /// When its last reply came, in milliseconds since 1970.
    pub(super) received: u64,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pupil {
    pub id: RunId,
    pub name: Name,
    /// One a round.
    pub attempts: Vec<Attempt>,
}

/// One round, over the whole class.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RoundSummary {
    /// The pupils who found the secret, without having played it before.
    pub found: u32,
    /// Their guesses together.
    pub guesses: u64,
}

/// A column of the CSV. Rounds count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Column {
    Name,
    Found,
    Guesses,
    FoundIn(u8),
    GuessesIn(u8),
    Hinted,
    Replayed,
}

impl Pupil {
    pub fn found(&self) -> u32 {
        self.attempts
            .iter()
            .filter(|attempt| attempt.found())
            .count() as u32
    }

    pub fn guesses(&self) -> u32 {
        let guesses = self.attempts.iter().map(Attempt::guesses);
        guesses.fold(0, u32::saturating_add)
    }

    pub fn hinted(&self) -> bool {
        self.attempts.iter().any(|attempt| attempt.hinted)
    }

    pub fn replayed(&self) -> bool {
        self.attempts.iter().any(|attempt| attempt.replayed)
    }

    fn cell(&self, column: Column) -> Cell {
        let round = |number: u8| &self.attempts[usize::from(number - 1)];
        Cell::Count(match column {
            Column::Name => return Cell::Text(self.name.to_string()),
            Column::Found => self.found(),
            Column::Guesses => self.guesses(),
            Column::FoundIn(number) => round(number).found().into(),
            Column::GuessesIn(number) => round(number).guesses(),
            Column::Hinted => self.hinted().into(),
            Column::Replayed => self.replayed().into(),
        })
    }
}

impl RoundSummary {
    /// The guesses of an average find.
    pub fn mean(self) -> Option<f64> {
        (self.found > 0).then(|| self.guesses as f64 / f64::from(self.found))
    }
}

impl ClassTable {
    /// The most replies that a class takes.
    pub const MAX_REPLIES: usize = 500;

    pub fn new(class: ClassLink) -> Self {
        Self {
            class,
            pupils: BTreeMap::new(),
            received: 0,
        }
    }

    pub fn class(&self) -> &ClassLink {
        &self.class
    }

    pub fn received(&self) -> u64 {
        self.received
    }

    pub fn count(&self) -> usize {
        self.pupils.len()
    }

    pub fn pupil(&self, id: RunId) -> Option<&Pupil> {
        self.pupils.get(&id)
    }

    /// The best first, and replays last. Equals are in the order of their random ids, so that the
    /// order gives nothing away when names are hidden.
    pub fn ranked(&self) -> Vec<&Pupil> {
        let mut pupils: Vec<&Pupil> = self.pupils.values().collect();
        pupils.sort_by_cached_key(|p| (p.replayed(), Reverse(p.found()), p.guesses()));
        pupils
    }

    pub fn rounds(&self) -> Vec<RoundSummary> {
        let mut rounds = vec![RoundSummary::default(); self.class.rounds().into()];
        for pupil in self.pupils.values() {
            for (round, attempt) in rounds.iter_mut().zip(&pupil.attempts) {
                if attempt.found() && !attempt.replayed {
                    round.found += 1;
                    round.guesses += u64::from(attempt.guesses());
                }
            }
        }
        rounds
    }

    /// The table as a CSV file, under the headings that `heading` words.
    pub fn csv(&self, heading: &dyn Fn(Column) -> String) -> String {
        let mut columns = vec![Column::Name, Column::Found, Column::Guesses];
        for round in 1..=self.class.rounds() {
            columns.extend([Column::FoundIn(round), Column::GuessesIn(round)]);
        }
        columns.extend([Column::Hinted, Column::Replayed]);
        let row = |cell: &dyn Fn(Column) -> Cell| columns.iter().map(|&c| cell(c)).collect();
        let mut rows = vec![row(&|column| Cell::Text(heading(column)))];
        for pupil in self.ranked() {
            rows.push(row(&|column| pupil.cell(column)));
        }
        csv(&rows)
    }
}
