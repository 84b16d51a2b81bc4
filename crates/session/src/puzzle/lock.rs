//! Today's lock as a [`Game`]: one puzzle, with the daily code's rules for being in time.

use hunch_formats::lock::{self, Opened};
use hunch_formats::{Attempt, Day, Fields, SaveError};

use super::{Puzzle, PuzzleAction};
use crate::session::is_late;
use crate::{Game, Post, Refusal, Standing, World};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DailyLock {
    day: Day,
    puzzle: Puzzle,
    began: Day,
}

impl DailyLock {
    pub fn day(&self) -> Day {
        self.day
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// Its result, once it is open.
    pub fn opened(&self) -> Option<Opened> {
        let attempt = self.puzzle.attempt();
        Some(Opened {
            day: self.day,
            began: self.began,
            wrong: attempt.wrong,
            hinted: attempt.hinted,
            ended: attempt.solved?,
        })
    }

    /// What to show where the history has the `first` try at this day, as after an import: that try,
    /// unless one has begun here.
    pub fn or_first(&self, first: Option<Opened>) -> Self {
        match first.filter(|_| self.standing() == Standing::Untouched) {
            Some(first) => Self {
                puzzle: self
                    .puzzle
                    .as_solved(first.wrong, first.hinted, first.ended),
                began: first.began,
                ..*self
            },
            None => self.clone(),
        }
    }
}

impl Game for DailyLock {
    type Link = Day;
    type Action = PuzzleAction;

    fn key(day: &Day) -> String {
        format!("puzzle.daily={day}")
    }

    fn start(&day: &Day, world: &mut dyn World) -> Self {
        let attempt = Attempt::new(lock::clues(day), Some(lock::level(day)));
        Self {
            day,
            puzzle: Puzzle::new(attempt).expect("one code fits each lock of the table"),
            began: world.now().today,
        }
    }

    fn apply(&self, action: PuzzleAction, world: &mut dyn World) -> Result<Self, Refusal> {
        let (puzzle, now) = (self.puzzle.apply(action, world)?, world.now());
        let is_too_late = puzzle.standing() == Standing::Finished && is_late(self.day, now);
        // A look at the lock does not begin it.
        let began = match self.standing() == Standing::Untouched || is_too_late {
            true => now.today,
            false => self.began,
        };
        Ok(Self {
            puzzle,
            began,
            ..*self
        })
    }

    fn encode(&self) -> String {
        format!("{}&began={}", self.puzzle.attempt().encode(), self.began)
    }

    fn decode(text: &str, &day: &Day) -> Result<Self, SaveError> {
        let puzzle = Puzzle::decode(text, Some(lock::level(day)))?;
        let began = Fields::parse(text).get("began").and_then(Day::parse);
        let began = began.ok_or(SaveError::Damaged("began"))?;
        Ok(Self { day, puzzle, began })
    }

    fn standing(&self) -> Standing {
        self.puzzle.standing()
    }

    fn results(&self, _: &Self) -> Vec<Post> {
        Vec::from_iter(self.opened().map(|opened| Post::Item(opened.item())))
    }

    fn continues(&self, earlier: &Self) -> bool {
        self.puzzle.continues(&earlier.puzzle)
    }

    /// A day has one try, whose result stays.
    fn afresh(&self, _: &Day, _: &mut dyn World) -> Option<Self> {
        None
    }
}
