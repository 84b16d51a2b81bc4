//! The coach runs the solver. The page uses the solver's types from here, and never its search.

use hunch_formats::Grade;
use hunch_rules::{Board, Host, Round, Settings, Shape, Turn, Value};
pub use hunch_solver::{
    Advice, Count, Critique, Fact, Flaw, Habit, MoveReview, Purpose, Remark, Review, Rule, Step,
    Strength, Taught, Verdict, WrongNote,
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

requests! { Coach:
    /// Better and better guesses, for about a second.
    FindBest(Question) -> BestGuess;
    /// The same, searched for as long as it takes.
    ProveBest(Question) -> BestGuess;
    /// The computer's next guess: as a match's opponent of this strength, or else its best.
    NextGuess(Question, Option<Strength>) -> Guessed;
    /// For this stored record.
    GradeRound(String) -> Grade;
    /// Better and better reviews of this stored record.
    ReviewRound(String) -> Reviewed;
    /// The habit that cost most in these stored records.
    FindHabit(Vec<String>) -> Option<CostlyHabit>;
    /// A puzzle of this level, from this seed.
    Deal(u8, u32) -> Vec<Turn>;
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BestGuess {
    pub advice: Advice,
    pub purpose: Purpose,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Guessed {
    pub guess: Value,
    /// Whether it was meant to be the best, and could not be proved so.
    pub is_estimate: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct CostlyHabit {
    pub habit: Habit,
    /// The rounds that show it, of those that were reviewed.
    pub rounds: usize,
    pub reviewed: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reviewed {
    pub review: Review,
    pub critique: Critique,
    /// The secrets left after each guess of perfect play.
    pub perfect_left: Vec<u32>,
}

impl Reviewed {
    pub fn grade(&self) -> Grade {
        Grade {
            skill: self.review.skill,
            perfect: self.review.perfect.len().min(255) as u8,
            exact: self.review.exact && self.review.perfect_exact,
            all_good: Some(self.critique.worst() <= Some(Verdict::Good)),
        }
    }
}
