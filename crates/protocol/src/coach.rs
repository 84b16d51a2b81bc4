//! The coach runs the solver. The page uses the solver's types from here, and never its search.

use hunch_formats::{Grade, Note};
use hunch_rules::{Board, Code, Host, Range, Round, Settings, Shape, Turn, Value};
pub use hunch_solver::{
    Advice, Count, Fact, Flaw, Habit, Lesson, MoveReview, Purpose, Remark, Review, Rule, Step,
    Strength, Word, WrongNote,
};
use serde::{Deserialize, Serialize};

/// A round so far, without its secret.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Question {
    pub settings: Settings,
    pub turns: Vec<Turn>,
    pub against_adversary: bool,
}

impl Question {
    /// Clues that were given, not played: there is no budget to keep to.
    pub fn of_clues(shape: Shape, turns: Vec<Turn>) -> Self {
        let settings = Settings {
            board: Board::Codes(shape),
            budget: None,
            strict: false,
        };
        Self {
            settings,
            turns,
            against_adversary: false,
        }
    }
}

impl From<&Round> for Question {
    fn from(round: &Round) -> Self {
        Self {
            settings: round.settings(),
            turns: round.turns().to_vec(),
            against_adversary: round.host() == Host::Adversary,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Request {
    /// [`Reply::Hint`], for a player who holds these facts.
    Hint(Question, Vec<Fact>),
    /// Better and better [`Reply::Best`], for about a second.
    Best(Question),
    /// The same, searched for as long as it takes.
    DeepBest(Question),
    /// The computer's next guess: one [`Reply::Advice`].
    Guess(Question),
    /// [`Reply::Graded`], for this stored record.
    Grade(String),
    /// Better and better [`Reply::Reviewed`], for this stored record.
    Review(String),
    /// [`Reply::Habit`], for these stored records.
    Habit(Vec<String>),
    /// [`Reply::Puzzle`], of this level and from this seed.
    Deal(u8, u32),
    /// For this query of `mode=analyse`: [`Reply::Conflict`], or else [`Reply::Fitting`],
    /// [`Reply::Steps`] and better and better [`Reply::Best`], all in the link's own digits.
    Analyse(String),
    /// The next guess of a match's computer, after these turns of its own: [`Reply::Rival`].
    Rival(Strength, Shape, Vec<Turn>),
    /// One [`Reply::Perfect`] for each of these secrets.
    Perfect(Settings, Vec<Value>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reply {
    /// Long work has got this far, in percent.
    Progress(u8),
    Hint(Hint),
    Best(Advice, Purpose),
    Advice(Advice),
    Graded(Grade),
    Reviewed(Reviewed),
    /// The habit that cost most, with the number of rounds that show it and of those reviewed.
    Habit(Option<(Habit, usize)>, usize),
    Puzzle(Vec<Turn>),
    /// The fewest clues that no code fits together.
    Conflict(Vec<usize>),
    /// How many codes fit, and the first of them.
    Fitting(u32, Vec<Code>),
    Steps(Vec<Step>),
    Rival(Value),
    /// The guesses that perfect play needs for a secret.
    Perfect {
        guesses: u32,
        exact: bool,
    },
    /// No secret fits the round.
    Failed,
}

/// What the first press of Hint shows.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Hint {
    /// These numbers are left.
    Halve(Range),
    Wrong(WrongNote),
    Step(Step),
    /// The facts held place every digit.
    Spelled(Code),
    /// Nothing more follows, and this is what a good next guess would find out.
    Ask(Purpose),
}

impl Hint {
    /// The step that it shows, if any.
    pub fn step(&self) -> Option<&Step> {
        match self {
            Self::Step(step) => Some(step),
            Self::Wrong(wrong) => wrong.step.as_ref(),
            _ => None,
        }
    }

    /// What can be marked after it.
    pub fn gives(&self) -> Vec<Fact> {
        let mut gives = self
            .step()
            .map(|step| step.gives.clone())
            .unwrap_or_default();
        if let Self::Wrong(wrong) = self {
            gives.extend(wrong.note.opposite());
        }
        gives
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reviewed {
    pub review: Review,
    pub lesson: Lesson,
    /// The secrets left after each guess of perfect play.
    pub perfect_left: Vec<u32>,
}

impl Reviewed {
    pub fn grade(&self) -> Grade {
        Grade {
            skill: self.review.skill,
            perfect: self.review.perfect.len().min(255) as u8,
            exact: self.review.exact && self.review.perfect_exact,
        }
    }
}

/// The fact that `note` claims.
pub fn fact(note: Note) -> Fact {
    match note {
        Note::In(digit) => Fact::In(digit),
        Note::Out(digit) => Fact::Out(digit),
        Note::At { digit, place } => Fact::At { digit, place },
        Note::NotAt { digit, place } => Fact::NotAt { digit, place },
    }
}

/// The note that says `fact`, unless it is about a number.
pub fn note(fact: Fact) -> Option<Note> {
    match fact {
        Fact::In(digit) => Some(Note::In(digit)),
        Fact::Out(digit) => Some(Note::Out(digit)),
        Fact::At { digit, place } => Some(Note::At { digit, place }),
        Fact::NotAt { digit, place } => Some(Note::NotAt { digit, place }),
        Fact::Between(_) => None,
    }
}
