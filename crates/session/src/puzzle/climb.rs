//! The Climb as a [`Game`]: ever harder locks, until three wrong answers have been given.

use hunch_formats::{Attempt, Fields, PuzzleLink, SaveError, climb};

use super::{Puzzle, PuzzleAction};
use crate::{Assisted, Game, Grant, Post, Refusal, Standing, Want, World};

const LOCKS_OF_A_LEVEL: u32 = 2;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Climb {
    id: String,
    opened: u32,
    lives: u32,
    /// Nothing while it is being dealt.
    current: Option<Puzzle>,
    /// The next one, which is made while this one is solved. It is not saved.
    ahead: Option<Puzzle>,
}

/// The level of a run's lock, counted from 1.
fn level_of(number: u32) -> u8 {
    let top = u32::from(PuzzleLink::TOP_LEVEL);
    number.div_ceil(LOCKS_OF_A_LEVEL).min(top) as u8
}

impl Climb {
    pub const LIVES: u32 = 3;

    pub fn id(&self) -> &str {
        &self.id
    }

    /// The score.
    pub fn opened(&self) -> u32 {
        self.opened
    }

    pub fn lives(&self) -> u32 {
        self.lives
    }

    pub fn current(&self) -> Option<&Puzzle> {
        self.current.as_ref()
    }

    /// The number of the lock on show, from 1.
    pub fn number(&self) -> u32 {
        self.opened() + u32::from(!self.is_open())
    }

    /// The level of the lock that is dealt next.
    pub fn next_level(&self) -> u8 {
        level_of(self.number() + u32::from(self.current.is_some()))
    }

    /// Whether the lock on show has been opened.
    pub fn is_open(&self) -> bool {
        (self.current()).is_some_and(|puzzle| puzzle.standing() == Standing::Finished)
    }
}

impl Game for Climb {
    type Link = ();
    type Action = PuzzleAction;

    fn key((): &()) -> String {
        "mode=climb".to_owned()
    }

    fn start((): &(), world: &mut dyn World) -> Self {
        Self {
            id: world.unique_id(),
            opened: 0,
            lives: Self::LIVES,
            current: None,
            ahead: None,
        }
    }

    fn apply(&self, action: PuzzleAction, world: &mut dyn World) -> Result<Self, Refusal> {
        let mut next = self.clone();
        match (action, &self.current) {
            (PuzzleAction::Next, _) if self.lives == 0 => return Ok(Self::start(&(), world)),
            (PuzzleAction::Next, _) if self.is_open() => next.current = None,
            (PuzzleAction::Dealt(clues), _) if self.wants().is_some() => {
                next.ahead = Puzzle::new(Attempt::new(clues, Some(self.next_level()))).ok();
            }
            (action @ (PuzzleAction::Enter(_) | PuzzleAction::Mark(_)), Some(before))
                if self.lives > 0 =>
            {
                let after = before.apply(action, world)?;
                next.lives -= after.attempt().wrong - before.attempt().wrong;
                next.opened += u32::from(after.standing() == Standing::Finished);
                next.current = Some(after);
            }
            _ => return Err(Refusal::OutOfTurn),
        }
        next.current = next.current.or_else(|| next.ahead.take());
        Ok(next)
    }

    fn encode(&self) -> String {
        let Self {
            id, opened, lives, ..
        } = self;
        let lock = self
            .current()
            .map_or("v=1&dealing".to_owned(), |puzzle| puzzle.attempt().encode());
        format!("{lock}&id={id}&opened={opened}&lives={lives}")
    }

    fn decode(text: &str, (): &()) -> Result<Self, SaveError> {
        let fields = Fields::parse(text);
        fields.check_version()?;
        let id = fields
            .get("id")
            .filter(|id| id.bytes().all(|b| b.is_ascii_digit() || b == b'-'));
        let lives = fields.number("lives", 0, Self::LIVES as i32)?;
        let mut climb = Self {
            id: id
                .filter(|id| !id.is_empty())
                .ok_or(SaveError::Damaged("id"))?
                .to_owned(),
            opened: fields.count("opened")?,
            lives: lives.ok_or(SaveError::Damaged("lives"))? as u32,
            current: None,
            ahead: None,
        };
        if fields.get("dealing").is_none() {
            let number = climb.opened() + u32::from(fields.get("ended").is_none());
            climb.current = Some(Puzzle::decode(text, Some(level_of(number)))?);
        }
        Ok(climb)
    }

    fn standing(&self) -> Standing {
        match (self.lives, self.opened(), self.current()) {
            (0, ..) => Standing::Finished,
            (_, 0, current) => current.map_or(Standing::Untouched, Puzzle::standing),
            _ => Standing::UnderWay,
        }
    }

    fn results(&self, before: &Self) -> Vec<Post> {
        let is_news = self.opened() > before.opened() || self.lives == 0;
        Vec::from_iter(is_news.then(|| Post::Item(climb::item(&self.id, self.opened))))
    }

    fn continues(&self, earlier: &Self) -> bool {
        let locks = self.current().zip(earlier.current());
        self.lives > 0 && locks.is_some_and(|(later, earlier)| later.continues(earlier))
    }
}

impl Assisted for Climb {
    fn wants(&self) -> Option<Want> {
        (self.lives > 0 && self.ahead.is_none()).then(|| Want::Puzzle {
            level: self.next_level(),
            after: self
                .current()
                .map(|puzzle| puzzle.attempt().clues.clone())
                .unwrap_or_default(),
        })
    }

    fn granted(grant: Grant) -> Option<PuzzleAction> {
        super::Puzzles::granted(grant)
    }
}
