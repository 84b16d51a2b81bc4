//! The flow of a puzzle: its clues are given, and the player names the one code that fits.

use std::fmt;

use hunch_formats::clues::{self, Clue};
use hunch_formats::{Attempt, PuzzleLink, PuzzleSource};
use hunch_rules::{Answer, Board, Code, Position, Shape, Turn, Value};

use crate::{Marking, Notes, Refusal, Shelf, Shelves, Trouble, World};

const PREFIX: &str = "hunch.sitting.puzzle.";
const LAST_LEVEL: &str = "hunch.last-level";

/// A puzzle that one code fits.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    attempt: Attempt,
    shape: Shape,
    code: Code,
}

/// Why clues make no puzzle: this many codes fit them, and not one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unfit(pub u32);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PuzzleAction {
    /// An answer, as it was typed.
    Enter(String),
    Mark(Marking),
    /// A hint was shown.
    Hinted,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzlePhase {
    Open,
    /// The last answer breaks the clue at `row`, which would then have been told `would`.
    Broke {
        answer: Code,
        row: usize,
        would: Answer,
    },
    Solved(Code),
}

impl Puzzle {
    pub fn new(attempt: Attempt) -> Result<Self, Unfit> {
        let length = attempt.clues.first().map_or(0, |clue| clue.guess.length());
        let shape = Shape::new(length, 10, false).map_err(|_| Unfit(0))?;
        let left = Position::after(Board::Codes(shape), &turns(&attempt.clues));
        match left.middle() {
            Some(Value::Code(code)) if left.count() == 1 => Ok(Self {
                attempt,
                shape,
                code,
            }),
            _ => Err(Unfit(left.count())),
        }
    }

    pub fn attempt(&self) -> &Attempt {
        &self.attempt
    }

    pub fn shape(&self) -> Shape {
        self.shape
    }

    pub fn turns(&self) -> Vec<Turn> {
        turns(&self.attempt.clues)
    }

    pub fn notes(&self) -> Notes {
        let written = Marking::Write(self.attempt.notes.clone());
        (Notes::default().after(written, Board::Codes(self.shape))).unwrap_or_default()
    }

    pub fn phase(&self) -> PuzzlePhase {
        let Some(answer) = self.attempt.answer else {
            return PuzzlePhase::Open;
        };
        match Board::Codes(self.shape).ruled_out_by(&self.turns(), Value::Code(answer)) {
            Some(row) => {
                let would = self.shape.score(self.attempt.clues[row].guess, answer);
                PuzzlePhase::Broke { answer, row, would }
            }
            None => PuzzlePhase::Solved(self.code),
        }
    }

    pub fn apply(&self, action: PuzzleAction, world: &dyn World) -> Result<Self, Refusal> {
        let (mut attempt, board) = (self.attempt.clone(), Board::Codes(self.shape));
        match action {
            _ if matches!(self.phase(), PuzzlePhase::Solved(_)) => return Err(Refusal::OutOfTurn),
            PuzzleAction::Enter(text) => {
                let answer = board.read(&text).map_err(Refusal::Entry)?;
                board.check_secret(answer).map_err(Refusal::Secret)?;
                let Value::Code(answer) = answer else {
                    return Err(Refusal::OutOfTurn);
                };
                attempt.wrong += u32::from(answer != self.code);
                attempt.solved = (answer == self.code).then(|| world.now().millis);
                attempt.answer = Some(answer);
            }
            PuzzleAction::Mark(marking) => {
                let notes = self.notes().after(marking, board);
                attempt.notes = notes.ok_or(Refusal::OutOfTurn)?.all().to_vec();
            }
            PuzzleAction::Hinted => attempt.hinted = true,
        }
        Ok(Self { attempt, ..*self })
    }

    /// Saves it. A dealt puzzle waits at its level for any new tab, and a shared one for this tab.
    pub fn save(&self, shelves: &mut dyn Shelves, world: &mut dyn World) -> Option<Trouble> {
        let Attempt { level, clues, .. } = &self.attempt;
        let (key, text) = (key(*level, clues), self.attempt.encode());
        shelves.set(Shelf::Page, &key, &text);
        let mut trouble = None;
        for shelf in [Shelf::Tab]
            .into_iter()
            .chain(level.map(|_| Shelf::Browser))
        {
            let found = shelves.get(shelf, &key);
            let unreadable = found.and_then(|found| Attempt::decode(&found).err());
            trouble = (shelves.replace(shelf, &key, &text, unreadable, world)).or(trouble);
        }
        if let Some(level) = level {
            shelves.set(Shelf::Browser, LAST_LEVEL, &level.to_string());
        }
        trouble
    }
}

/// What a puzzle's link opens on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Opening {
    Ready(Puzzle),
    /// A puzzle of this level must be dealt.
    Deal(u8),
    Unfit(Vec<Clue>, Unfit),
}

impl Opening {
    pub fn of(link: &PuzzleLink, shelves: &dyn Shelves) -> Self {
        let saved =
            |key: &str, shelf| Puzzle::new(Attempt::decode(&shelves.get(shelf, key)?).ok()?).ok();
        let own = |key: &str| saved(key, Shelf::Page).or_else(|| saved(key, Shelf::Tab));
        let level = match &link.source {
            PuzzleSource::Clues(clues) => {
                let fresh = || Puzzle::new(Attempt::new(clues.clone(), None));
                let puzzle = own(&key(None, clues)).map_or_else(fresh, Ok);
                return puzzle.map_or_else(|unfit| Self::Unfit(clues.clone(), unfit), Self::Ready);
            }
            PuzzleSource::Level(level) => *level,
            PuzzleSource::Usual => (shelves.get(Shelf::Browser, LAST_LEVEL))
                .and_then(|level| level.parse().ok())
                .filter(|level| (1..=PuzzleLink::TOP_LEVEL).contains(level))
                .unwrap_or(1),
        };
        let key = key(Some(level), &[]);
        let waiting = || saved(&key, Shelf::Browser).filter(|other| other.attempt.solved.is_none());
        own(&key)
            .or_else(waiting)
            .map_or(Self::Deal(level), Self::Ready)
    }
}

fn key(level: Option<u8>, clues: &[Clue]) -> String {
    match level {
        Some(level) => format!("{PREFIX}level={level}"),
        None => format!("{PREFIX}clues={}", clues::write(clues)),
    }
}

fn turns(clues: &[Clue]) -> Vec<Turn> {
    clues.iter().map(|clue| clue.turn()).collect()
}

impl fmt::Display for Unfit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} codes fit the clues, and not one", self.0)
    }
}

impl std::error::Error for Unfit {}
