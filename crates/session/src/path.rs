//! The path from the first guess to a cracked code. Progress is worked out from the history alone.

use hunch_formats::together::{Against, MatchRecord, Outcome};
use hunch_formats::{Attempt, Item, Mode, Origin, Pieces, Summary};
use hunch_rules::{Board, Host, Shape, Status};
use serde::{Deserialize, Serialize};

use crate::statistics::stars;

/// What a step teaches.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Idea {
    Find,
    Halve,
    Thousand,
    /// That of the worked example of this level of puzzles.
    Technique(u8),
    FirstCode,
    FourPlaces,
    Repeats,
    Race,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Any win at Higher or Lower.
    Win,
    /// Beat the adversary from 1 to `max` in so many guesses.
    Adversary { max: i32, guesses: u32 },
    /// `each` clean puzzles of each of these levels.
    Puzzles { levels: &'static [u8], each: u32 },
    /// Two stars at a code of this many different digits.
    Stars { length: u8 },
    /// Two stars at Pegs, with four holes and six colours.
    Pegs,
    /// Beat Steady or Expert in a classic match with hints off.
    Match,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    pub idea: Idea,
    pub goal: Goal,
}

const fn step(idea: Idea, goal: Goal) -> Step {
    Step { idea, goal }
}

const fn puzzles(levels: &'static [u8], each: u32) -> Step {
    step(Idea::Technique(levels[0]), Goal::Puzzles { levels, each })
}

#[rustfmt::skip]
pub const STEPS: &[Step] = &[
    step(Idea::Find, Goal::Win),
    step(Idea::Halve, Goal::Adversary { max: 100, guesses: 7 }),
    step(Idea::Thousand, Goal::Adversary { max: 1000, guesses: 10 }),
    puzzles(&[1], 3),
    puzzles(&[2], 3),
    step(Idea::FirstCode, Goal::Stars { length: 3 }),
    puzzles(&[3], 3),
    step(Idea::FourPlaces, Goal::Stars { length: 4 }),
    step(Idea::Repeats, Goal::Pegs),
    puzzles(&[4], 3),
    puzzles(&[5], 3),
    step(Idea::Race, Goal::Match),
    puzzles(&[6, 7], 1),
];

/// A win in fewer guesses than this shows only luck.
const LEAST_GUESSES: u32 = 3;

/// How far a player has got with one step.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reached {
    /// Of the [`Goal::needed`].
    pub count: u32,
    /// The id of the round, puzzle or match that finished the step.
    pub finished_by: Option<String>,
    /// The link to play for it.
    pub query: String,
}

/// One for each of the [`STEPS`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Path(pub Vec<Reached>);

impl Path {
    /// `rounds` are oldest first.
    pub fn of(rounds: &[Summary], items: &[Item]) -> Self {
        let of_kind = |kind: &'static str| items.iter().filter(move |item| item.kind == kind);
        let solved = of_kind(Attempt::KIND)
            .filter_map(|item| Some((Attempt::decode(&item.text).ok()?, &item.id)));
        let mut clean = Vec::from_iter(solved.filter(|(attempt, _)| attempt.is_clean()));
        clean.sort_by_key(|(attempt, _)| attempt.solved);
        let matches = of_kind(MatchRecord::KIND).flat_map(MatchRecord::of_item);
        let first_match =
            (matches.filter(beats_the_computer)).min_by_key(|record| record.stamp.ended);

        let reach = |&Step { goal, .. }: &Step| {
            let (ids, level): (Vec<&String>, u8) = match goal {
                Goal::Puzzles { levels, each } => {
                    let at = |level: u8| {
                        (clean
                            .iter()
                            .filter(move |solve| solve.0.level == Some(level)))
                        .take(each as usize)
                    };
                    let mut counted = Vec::from_iter(levels.iter().flat_map(|&level| at(level)));
                    counted.sort_by_key(|solve| solve.0.solved);
                    let open = levels
                        .iter()
                        .find(|&&level| at(level).count() < each as usize);
                    (
                        counted.iter().map(|solve| solve.1).collect(),
                        *open.unwrap_or(&levels[0]),
                    )
                }
                Goal::Match => (Vec::from_iter(first_match.iter().map(|it| &it.stamp.id)), 0),
                _ => {
                    let first = rounds.iter().find(|round| goal.is_met_by(round));
                    (Vec::from_iter(first.map(|round| &round.stamp.id)), 0)
                }
            };
            Reached {
                count: ids.len() as u32,
                finished_by: ids.get(goal.needed() as usize - 1).map(|&id| id.clone()),
                query: goal.query(level),
            }
        };
        Self(STEPS.iter().map(reach).collect())
    }

    /// The index of the first step that is not done.
    pub fn next(&self) -> Option<usize> {
        self.0.iter().position(|step| step.finished_by.is_none())
    }

    /// The index of the furthest step that the round, puzzle or match `id` finished.
    pub fn finished_by(&self, id: &str) -> Option<usize> {
        (self.0.iter()).rposition(|step| step.finished_by.as_deref() == Some(id))
    }

    pub fn done(&self) -> usize {
        self.0.iter().flat_map(|step| &step.finished_by).count()
    }
}

impl Goal {
    pub fn needed(self) -> u32 {
        match self {
            Self::Puzzles { levels, each } => levels.len() as u32 * each,
            _ => 1,
        }
    }

    fn is_met_by(self, round: &Summary) -> bool {
        let is_won = round.status == Status::Won && round.host != Host::Player;
        let is_unseen = matches!(round.origin, Origin::Free | Origin::Daily(_));
        let is_earned = is_won && is_unseen && !round.hinted && round.guesses >= LEAST_GUESSES;
        match (self, round.settings.board) {
            (Self::Win, _) => is_won && round.mode == Mode::Solo,
            (Self::Adversary { max, guesses }, Board::Numbers(range)) => {
                is_earned
                    && round.host == Host::Adversary
                    && (range.min(), range.max()) == (1, max)
                    && round.guesses <= guesses
            }
            (Self::Stars { length }, Board::Codes(shape)) => {
                is_earned && Shape::new(length, 10, false) == Ok(shape) && stars(round) >= Some(2)
            }
            (Self::Pegs, board) => {
                is_earned
                    && (round.pieces, board) == (Pieces::Pegs, Pieces::Pegs.usual_board(round.mode))
                    && stars(round) >= Some(2)
            }
            _ => false,
        }
    }

    /// `level` is that of the puzzles that are still to be solved.
    fn query(self, level: u8) -> String {
        match self {
            Self::Win => String::new(),
            Self::Adversary { max, guesses } => {
                format!("max={max}&guesses={guesses}&host=adversary")
            }
            Self::Puzzles { .. } => format!("mode=puzzle&level={level}"),
            Self::Stars { length } => format!("mode=bulls&length={length}"),
            Self::Pegs => "mode=pegs".to_owned(),
            Self::Match => "mode=match".to_owned(),
        }
    }
}

fn beats_the_computer(record: &MatchRecord) -> bool {
    let link = record.link;
    matches!(link.against, Against::Steady | Against::Expert)
        && (link.shape, link.hints, record.outcome) == (Shape::CLASSIC, false, Outcome::Won)
        && record.turns >= LEAST_GUESSES
}
