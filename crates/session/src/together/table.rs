//! How one class did.

use std::cmp::Ordering;
use std::collections::BTreeMap;

use hunch_formats::Pieces;
use hunch_formats::together::{Attempt, ClassLink, ClassNotes, HandedIn, Name, RunId};
use hunch_formats::{Day, Source};
use hunch_rules::{Board, Value};

use super::method::{Bin, Share, histogram};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ClassTable {
    pub(super) notes: ClassNotes,
    pub(super) pupils: BTreeMap<RunId, Pupil>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pupil {
    pub id: RunId,
    pub name: Name,
    /// One a round.
    pub attempts: Vec<Attempt>,
    /// One a round.
    pub shares: Vec<Share>,
    received: u64,
}

/// A column that the pupils can be put in the order of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SortBy {
    Name,
    /// The best first.
    Method,
    /// The fewest guesses first, in the round at this index.
    Round(usize),
    /// Those left out first.
    Counted,
}

/// A teacher's change to a class.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Edit {
    Name(Name),
    Day(Day),

    /// Whether this reply counts.
    Count(RunId, bool),
}

impl Pupil {
    pub(super) fn new(reply: HandedIn) -> Self {
        Self {
            id: reply.id,
            name: reply.name,
            shares: reply.attempts.iter().map(Share::of).collect(),
            attempts: reply.attempts,
            received: reply.received,
        }
    }

    /// Over all rounds.
    pub fn share(&self) -> Share {
        Share::sum(self.shares.iter().copied())
    }

    pub fn hinted(&self) -> bool {
        self.attempts.iter().any(|attempt| attempt.hinted)
    }

    pub fn replayed(&self) -> bool {
        self.attempts.iter().any(|attempt| attempt.replayed)
    }
}

impl ClassTable {
    /// The most replies that a class takes.
    pub const MAX_REPLIES: usize = 500;

    pub fn new(class: ClassLink) -> Self {
        Self {
            notes: ClassNotes::new(class),
            pupils: BTreeMap::new(),
        }
    }

    pub fn edit(&mut self, edit: Edit) {
        match edit {
            Edit::Name(name) => self.notes.name = name,
            Edit::Day(day) => self.notes.day = Some(day),
            Edit::Count(id, counts) => _ = self.notes.counted.insert(id, counts),
        }
    }

    pub fn class(&self) -> &ClassLink {
        &self.notes.class
    }

    pub fn board(&self) -> Board {
        self.class().link().setup.settings.board
    }

    pub fn pieces(&self) -> Pieces {
        self.class().pieces()
    }

    /// Whether it is that of `class`, in whichever pieces.
    pub fn is_of(&self, class: &ClassLink) -> bool {
        let mut class = class.clone();
        class.draw_with(self.pieces());
        *self.class() == class
    }

    /// Empty until the teacher gives one.
    pub fn name(&self) -> &Name {
        &self.notes.name
    }

    /// What tells it from other classes while it has no name: its seed, or a hash of its secrets.
    pub fn tag(&self) -> String {
        match &self.class().link().source {
            Source::Seed(seed) => seed.clone(),
            _ => HandedIn::prefix(self.class())[..6].to_owned(),
        }
    }

    /// The date that the teacher chose, or else that of its first reply or its notes, if it has any.
    /// `day_of` gives the date at a time in milliseconds since 1970.
    pub fn day(&self, day_of: impl Fn(u64) -> Day) -> Option<Day> {
        let first = self.pupils.values().map(|pupil| pupil.received).min();
        let noted = [self.notes.started, self.notes.changed]
            .into_iter()
            .find(|&time| time > 0);
        self.notes.day.or(first.or(noted).map(day_of))
    }

    /// When its last reply came, or with none when it was started or named, in milliseconds since 1970.
    pub fn received(&self) -> u64 {
        let last = self.pupils.values().map(|pupil| pupil.received).max();
        last.unwrap_or(self.notes.changed.max(self.notes.started))
    }

    pub fn count(&self) -> usize {
        self.pupils.len()
    }

    /// Whether `pupil` is in the charts. A second try is not, until the teacher says so.
    pub fn counts(&self, pupil: &Pupil) -> bool {
        let chosen = self.notes.counted.get(&pupil.id).copied();
        chosen.unwrap_or(!pupil.replayed())
    }

    /// How many others of the same name handed in before `pupil`. A second try is no other pupil.
    pub fn earlier_namesakes(&self, pupil: &Pupil) -> usize {
        let is_earlier = |other: &&Pupil| {
            (other.received, other.id) < (pupil.received, pupil.id)
                && other.name.is_like(&pupil.name)
                && !(other.replayed() || pupil.replayed())
        };
        self.pupils.values().filter(is_earlier).count()
    }

    fn counted(&self) -> impl Iterator<Item = &Pupil> {
        self.pupils.values().filter(|pupil| self.counts(pupil))
    }

    pub fn left_out(&self) -> usize {
        self.count() - self.counted().count()
    }

    /// The pupils by a column, and then by the order of their names that `collate` gives. Each has
    /// a number from 1 to stand for a hidden name: their ids are random, so it tells nothing.
    pub fn sorted(
        &self,
        by: SortBy,
        collate: &dyn Fn(&str, &str) -> Ordering,
    ) -> Vec<(usize, &Pupil)> {
        let rank = |pupil: &Pupil| match by {
            SortBy::Name => 0,
            SortBy::Method => pupil.share().percent().map_or(u32::MAX, |it| 100 - it),
            SortBy::Round(index) => (pupil.attempts.get(index))
                .filter(|attempt| attempt.found())
                .map_or(u32::MAX, Attempt::guesses),
            SortBy::Counted => self.counts(pupil).into(),
        };
        let mut pupils = Vec::from_iter((1..).zip(self.pupils.values()));
        pupils.sort_by(|(_, one), (_, other)| {
            (rank(one).cmp(&rank(other)))
                .then_with(|| collate(one.name.as_str(), other.name.as_str()))
                .then(one.replayed().cmp(&other.replayed()))
        });
        pupils
    }

    /// The good guesses of each round, over the pupils who count.
    pub fn shares(&self) -> Vec<Share> {
        let of_round = |round| Share::sum(self.counted().map(|pupil| pupil.shares[round]));
        (0..self.class().rounds().into()).map(of_round).collect()
    }

    /// Where the first guesses of the first round fell, if they were numbers.
    pub fn starts(&self) -> Option<Vec<Bin>> {
        let Board::Numbers(all) = self.board() else {
            return None;
        };
        let start = |pupil: &Pupil| match pupil.attempts.first()?.round().turns().first()?.guess {
            Value::Number(guess) => Some(guess),
            Value::Code(_) => None,
        };
        Some(histogram(
            all,
            &Vec::from_iter(self.counted().filter_map(start)),
        ))
    }
}
