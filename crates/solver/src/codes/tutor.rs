//! Chooses between the book, exact search and an estimate.

use hunch_rules::{Code, Shape, Turn, Value};

use super::memo::Memo;
use super::model::Model;
use super::scan::Scanner;
use super::search::Search;
use super::space::{Id, Space};
use super::tables::{self, Tables};
use crate::effort::Meter;
use crate::{Advice, Contradiction, book};

/// The share of the work that exact search may use before an estimate takes the rest.
const EXACT_SHARE: f64 = 0.75;

/// All that is kept between questions about one game.
pub struct Engine {
    space: Space,
    strict: bool,
    /// Left unbuilt while the book has every answer.
    workshop: Option<Workshop>,
}

struct Workshop {
    tables: Option<Tables>,
    model: Model,
    memo: Memo,
}

impl Engine {
    pub fn new(shape: Shape, strict: bool) -> Self {
        Self {
            space: Space::new(shape),
            strict,
            workshop: None,
        }
    }

    pub fn plays(&self, shape: Shape, strict: bool) -> bool {
        (self.space.shape, self.strict) == (shape, strict)
    }
}

/// A position, with the turns that led to it and ruled something out.
pub struct Situation {
    pub secrets: Vec<Id>,
    pub turns: Vec<Turn>,
}

impl Situation {
    /// The situation after `turn`, which leaves `secrets`.
    pub fn then(&self, turn: Turn, secrets: Vec<Id>) -> Self {
        let turns = [&self.turns[..], &[turn]].concat();
        Self { secrets, turns }
    }
}

/// A total, and whether it is proven.
#[derive(Clone, Copy)]
pub struct Total {
    pub total: f64,
    pub exact: bool,
}

impl Total {
    pub fn proven(total: u32) -> Self {
        let total = total.into();
        Self { total, exact: true }
    }

    pub fn likely(total: f64) -> Self {
        let exact = false;
        Self { total, exact }
    }
}

/// Answers one question.
pub struct Tutor<'a> {
    pub(super) space: &'a Space,
    pub(super) meter: Meter<'a>,
    pub(super) strict: bool,
    uses_book: bool,
    workshop: &'a mut Option<Workshop>,
    headline: usize,
    /// Estimates made for this question, so that it names one best guess for each position.
    estimates: Vec<(Vec<Turn>, Total, Code)>,
}

/// What to guess.
pub struct Plan {
    /// The position's total with no budget.
    pub total: Total,
    pub guess: Code,
    /// The secrets that will not be found in time.
    pub misses: Total,
}

pub fn guesses_left(budget: Option<u8>, played: usize) -> Option<u32> {
    budget.map(|budget| usize::from(budget).saturating_sub(played) as u32)
}

impl<'a> Tutor<'a> {
    pub fn new(engine: &'a mut Engine, uses_book: bool, meter: Meter<'a>) -> Self {
        Self {
            space: &engine.space,
            meter,
            strict: engine.strict,
            uses_book: uses_book && engine.space.shape == Shape::CLASSIC,
            workshop: &mut engine.workshop,
            headline: 0,
            estimates: Vec::new(),
        }
    }

    pub fn advise(&mut self, turns: &[Turn], budget: Option<u8>) -> Result<Advice, Contradiction> {
        let guesses = guesses_left(budget, turns.len());
        let (secrets, turns) = self.space.after(turns);
        if secrets.is_empty() {
            return Err(Contradiction);
        }
        self.headline = secrets.len();
        let situation = Situation { secrets, turns };
        let Plan {
            total,
            guess,
            misses,
        } = self.plan(&situation, guesses);
        let left = situation.secrets.len() as f64;
        let missed = misses.total.round();
        Ok(Advice {
            left: situation.secrets.len() as u32,
            guess: Value::Code(guess),
            total: total.total.round() as u64,
            exact: total.exact && misses.exact,
            split: self.space.sizes(&situation.secrets, guess),
            equally_good: None,
            win_chance: (missed > 0.0).then(|| (left - missed) / left),
        })
    }

    pub(super) fn best(&mut self, situation: &Situation) -> (Total, Code) {
        if let Some(settled) = self.settled(situation) {
            return settled;
        }
        if let Some(known) = self
            .estimates
            .iter()
            .find(|known| known.0 == situation.turns)
        {
            return (known.1, known.2);
        }
        let (space, secrets) = (self.space, &situation.secrets);
        let mut search = self.search();
        let outer = search.meter.narrow(EXACT_SHARE);
        let proven = search
            .within_reach(secrets)
            .and_then(|()| search.best(secrets));
        search.meter.widen(outer);
        if let Ok((total, guess)) = proven {
            return (Total::proven(total), space.code(guess));
        }
        search.headline = 0;
        let (total, guess) = search.estimate(secrets);
        let (figure, guess) = (Total::likely(total), space.code(guess));
        self.estimates
            .push((situation.turns.clone(), figure, guess));
        (figure, guess)
    }

    pub(super) fn total(&mut self, situation: &Situation) -> Total {
        if let Some((figure, _)) = self.settled(situation) {
            return figure;
        }
        let secrets = &situation.secrets;
        let mut search = self.search();
        let outer = search.meter.narrow(EXACT_SHARE);
        let proven = search
            .within_reach(secrets)
            .and_then(|()| search.total(secrets));
        search.meter.widen(outer);
        proven.map_or_else(
            |_| Total::likely(search.likely_total(secrets)),
            Total::proven,
        )
    }

    /// The answer, if it takes no search.
    pub(super) fn settled(&self, situation: &Situation) -> Option<(Total, Code)> {
        let (total, guess) = match situation.secrets[..] {
            [only] => (1, self.space.code(only)),
            [first, _] => (3, self.space.code(first)),
            _ if self.uses_book => book::look_up(self.strict, &situation.turns)?,
            _ => return None,
        };
        Some((Total::proven(total), guess))
    }

    pub(super) fn search(&mut self) -> Search<'_, 'a> {
        let space = self.space;
        let workshop = self.workshop.get_or_insert_with(|| Workshop {
            tables: (space.length() <= tables::MAX_LENGTH).then(|| Tables::new(space)),
            model: Model::new(space),
            memo: Memo::new(),
        });
        Search {
            scanner: Scanner {
                space,
                tables: workshop.tables.as_ref(),
                strict: self.strict,
            },
            model: &workshop.model,
            memo: &mut workshop.memo,
            meter: &mut self.meter,
            spare: Vec::new(),
            headline: self.headline,
        }
    }
}
