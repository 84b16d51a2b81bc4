//! Puzzles as a [`Game`]: one that was shared, or one after another of a level.

mod solving;

use hunch_formats::{Attempt, PuzzleLink, PuzzleSource, SaveError, clues};
use hunch_rules::Board;

pub use solving::{Puzzle, PuzzleAction, PuzzlePhase, Unfit};

use crate::{Game, Grant, Post, Refusal, Shelf, Shelves, Slot, Standing, Want, World};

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
    dealt: u32,
}

/// Where the puzzles of `source` are kept, unless its clues make none.
pub fn slot(source: &PuzzleSource, shelves: &dyn Shelves) -> Result<Slot<Puzzles>, Unfit> {
    Ok(Slot::new(match source {
        PuzzleSource::Clues(clues) => {
            Supply::Shared(Puzzle::new(Attempt::new(clues.clone(), None))?)
        }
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
            dealt: 0,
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

    fn board(_: &Supply) -> Option<Board> {
        None
    }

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
                next.dealt += 1;
            }
            (PuzzleAction::Next, _) if self.level.is_some() => next.current = None,
            (action, Some(puzzle)) => next.current = Some(puzzle.apply(action, world)?),
            (_, None) => return Err(Refusal::OutOfTurn),
        }
        next.current = next.current.or_else(|| next.ahead.take());
        Ok(next)
    }

    fn encode(&self) -> String {
        self.attempt().map(Attempt::encode).unwrap_or_default()
    }

    fn decode(text: &str, supply: &Supply) -> Result<Self, SaveError> {
        let (saved, fresh) = (Attempt::decode(text)?, Self::new(supply));
        let is_its_own = saved.level == fresh.level
            && fresh
                .attempt()
                .is_none_or(|shared| shared.clues == saved.clues);
        let puzzle = Puzzle::new(saved).ok().filter(|_| is_its_own);
        let current = Some(puzzle.ok_or(SaveError::Damaged("clues"))?);
        Ok(Self { current, ..fresh })
    }

    fn standing(&self) -> Standing {
        match self.attempt() {
            Some(attempt) if attempt.solved.is_some() => Standing::Finished,
            Some(attempt) if attempt.hinted || attempt.wrong > 0 || !attempt.notes.is_empty() => {
                Standing::UnderWay
            }
            _ => Standing::Untouched,
        }
    }

    fn results(&self, before: &Self) -> Vec<Post> {
        let solved = self.attempt().filter(|_| self.current != before.current);
        Vec::from_iter(solved.and_then(Attempt::item).map(Post::Item))
    }

    fn wants(&self) -> Option<Want> {
        let level = self.level.filter(|_| self.ahead.is_none())?;
        Some(Want::Puzzle {
            level,
            number: self.dealt,
        })
    }

    fn granted(grant: Grant) -> Option<PuzzleAction> {
        match grant {
            Grant::Puzzle(clues) => Some(PuzzleAction::Dealt(clues)),
            Grant::Guess(_) => None,
        }
    }

    /// A dealt puzzle waits at its level for any new tab, and a shared one for this tab.
    fn reach(&self, _: &Supply) -> Option<Shelf> {
        self.current()
            .map(|_| self.level.map_or(Shelf::Tab, |_| Shelf::Browser))
    }

    fn is_taken_up(&self) -> bool {
        self.standing() != Standing::Finished
    }

    fn keep_beside(&self, shelves: &mut dyn Shelves) {
        if let Some(level) = self.level {
            shelves.set(Shelf::Browser, LAST_LEVEL, &level.to_string());
        }
    }
}
