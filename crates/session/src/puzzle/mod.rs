//! Puzzles as a [`Game`]: one that was shared, or one after another of a level.

mod climb;
mod lock;
mod solving;

use hunch_formats::{Attempt, Fields, PuzzleLink, PuzzleSource, SaveError, clues};

pub use climb::Climb;
pub use lock::DailyLock;
pub use solving::{Puzzle, PuzzleAction, PuzzlePhase, Unfit};

use crate::{Assisted, Game, Grant, Post, Refusal, Shelf, Shelves, Slot, Standing, Want, World};

const LAST_LEVEL: &str = "hunch.last-level";

/// Where the puzzles come from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Supply {
    Level(u8),
    Shared(Puzzle),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzles {
    level: Option<u8>,
    /// Nothing while it is being dealt.
    current: Option<Puzzle>,
    /// The next one, which is made while this one is solved. It is not saved.
    ahead: Option<Puzzle>,
}

/// Where the puzzles of `source` are kept, unless its clues, in their short form, make none.
pub fn slot(source: &PuzzleSource, shelves: &dyn Shelves) -> Result<Slot<Puzzles>, Unfit> {
    Ok(Slot::new(match source {
        PuzzleSource::Clues(clues) => Supply::Shared(Puzzle::new(Attempt::new(
            clues::parse(clues).unwrap_or_default(),
            None,
        ))?),
        PuzzleSource::Level(level) => Supply::Level(*level),
        PuzzleSource::Usual => {
            let last =
                (shelves.get(Shelf::Browser, LAST_LEVEL)).and_then(|level| level.parse().ok());
            Supply::Level(
                last.filter(|level| (1..=PuzzleLink::TOP_LEVEL).contains(level))
                    .unwrap_or(1),
            )
        }
    }))
}

impl Puzzles {
    fn new(supply: &Supply) -> Self {
        let (level, current) = match supply {
            Supply::Level(level) => (Some(*level), None),
            Supply::Shared(puzzle) => (None, Some(puzzle.clone())),
        };
        Self {
            level,
            current,
            ahead: None,
        }
    }

    pub fn current(&self) -> Option<&Puzzle> {
        self.current.as_ref()
    }

    fn attempt(&self) -> Option<&Attempt> {
        self.current().map(Puzzle::attempt)
    }
}

impl Game for Puzzles {
    type Link = Supply;
    type Action = PuzzleAction;

    fn key(supply: &Supply) -> String {
        match supply {
            Supply::Level(level) => format!("puzzle.level={level}"),
            Supply::Shared(puzzle) => {
                format!("puzzle.clues={}", clues::write(&puzzle.attempt().clues))
            }
        }
    }

    fn start(supply: &Supply, _: &mut dyn World) -> Self {
        Self::new(supply)
    }

    fn apply(&self, action: PuzzleAction, world: &mut dyn World) -> Result<Self, Refusal> {
        let mut next = self.clone();
        match (action, &self.current) {
            (PuzzleAction::Dealt(clues), _) if self.wants().is_some() => {
                next.ahead = Puzzle::new(Attempt::new(clues, self.level)).ok();
            }
            (PuzzleAction::Next, _) if self.level.is_some() => next.current = None,
            (action, Some(puzzle)) => next.current = Some(puzzle.apply(action, world)?),
            (_, None) => return Err(Refusal::OutOfTurn),
        }
        next.current = next.current.or_else(|| next.ahead.take());
        Ok(next)
    }

    fn encode(&self) -> String {
        self.attempt()
            .map_or_else(|| "v=1&dealing".to_owned(), Attempt::encode)
    }

    fn decode(text: &str, supply: &Supply) -> Result<Self, SaveError> {
        if Fields::parse(text).get("dealing").is_some() {
            return Ok(Self::new(supply));
        }
        let fresh = Self::new(supply);
        let saved = Puzzle::decode(text, fresh.level)?;
        if fresh
            .attempt()
            .is_some_and(|shared| shared.clues != saved.attempt().clues)
        {
            return Err(SaveError::Damaged("clues"));
        }
        let current = Some(saved);
        Ok(Self { current, ..fresh })
    }

    fn standing(&self) -> Standing {
        self.current().map_or(Standing::Untouched, Puzzle::standing)
    }

    fn results(&self, before: &Self) -> Vec<Post> {
        let solved = self.attempt().filter(|_| self.current != before.current);
        Vec::from_iter(solved.and_then(Attempt::item).map(Post::Item))
    }

    /// A dealt puzzle waits at its level for any tab, and a shared one for this tab.
    fn stays_in_tab(&self) -> bool {
        self.level.is_none()
    }

    fn continues(&self, earlier: &Self) -> bool {
        let puzzles = self.current().zip(earlier.current());
        puzzles.is_some_and(|(later, earlier)| later.continues(earlier))
    }

    fn keep_beside(&self, shelves: &mut dyn Shelves) {
        if let Some(level) = self.level {
            shelves.set(Shelf::Browser, LAST_LEVEL, &level.to_string());
        }
    }
}

impl Assisted for Puzzles {
    fn wants(&self) -> Option<Want> {
        let level = self.level.filter(|_| self.ahead.is_none())?;
        let after = self
            .attempt()
            .map(|attempt| attempt.clues.clone())
            .unwrap_or_default();
        Some(Want::Puzzle { level, after })
    }

    fn granted(grant: Grant) -> Option<PuzzleAction> {
        match grant {
            Grant::Puzzle(clues) => Some(PuzzleAction::Dealt(clues)),
            Grant::Guess(_) => None,
        }
    }
}
