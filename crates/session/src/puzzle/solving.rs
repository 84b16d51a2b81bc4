//! The flow of a puzzle: its clues are given, and the player names the one code that fits.

use std::fmt;

use hunch_formats::clues::{self, Clue};
use hunch_formats::{Attempt, PuzzleLink, PuzzleSource, SaveError};
use hunch_rules::{Answer, Board, Code, Position, Shape, Turn, Value};

use crate::{Marking, Notes, Refusal, Standing, World};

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
    /// Goes on to another puzzle of the level.
    Next,
    /// The coach has made this one.
    Dealt(Vec<Clue>),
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

    /// Reads the save of a puzzle of `level`.
    pub(super) fn decode(text: &str, level: Option<u8>) -> Result<Self, SaveError> {
        let puzzle = Self::new(Attempt::decode(text)?).ok();
        let is_sound = |puzzle: &Self| {
            let Attempt { answer, solved, .. } = puzzle.attempt;
            puzzle.attempt.level == level && solved.is_some() == (answer == Some(puzzle.code))
        };
        puzzle.filter(is_sound).ok_or(SaveError::Damaged("clues"))
    }

    /// As it stood when it was solved elsewhere.
    pub(super) fn as_solved(&self, wrong: u32, hinted: bool, ended: u64) -> Self {
        let attempt = Attempt {
            wrong,
            hinted,
            answer: Some(self.code),
            solved: Some(ended),
            ..self.attempt.clone()
        };
        Self { attempt, ..*self }
    }

    pub fn standing(&self) -> Standing {
        match &self.attempt {
            attempt if attempt.solved.is_some() => Standing::Finished,
            attempt if attempt.hinted || attempt.wrong > 0 || !attempt.notes.is_empty() => {
                Standing::UnderWay
            }
            _ => Standing::Untouched,
        }
    }

    /// Whether an action that was meant for `earlier` has a place here.
    pub(super) fn continues(&self, earlier: &Self) -> bool {
        self.attempt.clues == earlier.attempt.clues && self.attempt.solved == earlier.attempt.solved
    }

    /// The one code that fits.
    pub fn code(&self) -> Code {
        self.code
    }

    pub fn attempt(&self) -> &Attempt {
        &self.attempt
    }

    /// The link that sets it for someone else.
    pub fn query(&self, hints: bool) -> String {
        let source = PuzzleSource::Clues(clues::write(&self.attempt.clues));
        PuzzleLink { source, hints }.query()
    }

    pub fn shape(&self) -> Shape {
        self.shape
    }

    pub fn turns(&self) -> Vec<Turn> {
        turns(&self.attempt.clues)
    }

    pub fn notes(&self) -> Notes {
        let written = Marking::Write(self.attempt.notes.clone());
        let notes = Notes::default().after(written, Board::Codes(self.shape));
        Notes {
            shown: self.attempt.shown.clone(),
            ..notes.unwrap_or_default()
        }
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
                let Notes { own, shown } = notes.ok_or(Refusal::OutOfTurn)?;
                (attempt.notes, attempt.shown) = (own, shown);
            }
            PuzzleAction::Hinted => attempt.hinted = true,
            PuzzleAction::Next | PuzzleAction::Dealt(_) => return Err(Refusal::OutOfTurn),
        }
        Ok(Self { attempt, ..*self })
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
