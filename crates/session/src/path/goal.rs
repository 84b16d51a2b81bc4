//! What each step asks for, and whether a round, a puzzle or a match gave it.

use hunch_formats::fib::FibPlayed;
use hunch_formats::together::{Against, MatchRecord, Outcome};
use hunch_formats::{Attempt, Item, Mode, Origin, Pieces, Summary};
use hunch_rules::fib::least_budget;
use hunch_rules::stars::is_luck;
use hunch_rules::{Board, Host, Range, Shape, Status};
use serde::{Deserialize, Serialize};

use crate::statistics::stars;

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
    /// Win One Fib from 1 to 100, in a round that had a fib.
    Fib,
}

/// Why a game does not count for its goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Miss {
    NotWon,
    /// The adversary was not found in time.
    Slow,
    /// The computer was as fast, or faster. It always takes the same guesses for one code.
    Outraced,
    Hinted,
    Lucky,
    OneStar,
    WrongAnswer,
    /// The lock told the truth throughout.
    NoFib,
    /// It waits for its stars.
    Ungraded,
}

/// One game of the kind that a goal asks for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Try {
    pub id: String,
    /// Of a puzzle. Any other game has 0.
    pub level: u8,
    pub miss: Option<Miss>,
}

/// The kinds of item that can meet a goal.
pub const ITEM_KINDS: [&str; 3] = [Attempt::KIND, MatchRecord::KIND, FibPlayed::KIND];

/// All that has been played, each kind oldest first.
pub(super) struct History<'a> {
    rounds: &'a [Summary],
    puzzles: Vec<(Attempt, &'a String)>,
    matches: Vec<MatchRecord>,
    fibs: Vec<FibPlayed>,
}

impl<'a> History<'a> {
    pub fn new(rounds: &'a [Summary], items: &'a [Item]) -> Self {
        let of_kind = |kind: &'static str| items.iter().filter(move |item| item.kind == kind);
        let solved = of_kind(Attempt::KIND)
            .filter_map(|item| Some((Attempt::decode(&item.text).ok()?, &item.id)));
        let mut puzzles = Vec::from_iter(solved.filter(|(attempt, _)| attempt.solved.is_some()));
        puzzles.sort_by_key(|(attempt, _)| attempt.solved);
        let mut matches = Vec::from_iter(of_kind(MatchRecord::KIND).flat_map(MatchRecord::of_item));
        matches.sort_by_key(|record| record.stamp.ended);
        let mut fibs = Vec::from_iter(of_kind(FibPlayed::KIND).flat_map(FibPlayed::of_item));
        fibs.sort_by_key(|played| played.stamp.as_ref().map(|stamp| stamp.ended));
        Self {
            rounds,
            puzzles,
            matches,
            fibs,
        }
    }
}

/// A try that misses for the first of `misses` that applies.
fn tried(id: &str, level: u8, misses: &[(bool, Miss)]) -> Try {
    let miss = misses.iter().find(|miss| miss.0).map(|miss| miss.1);
    Try {
        id: id.to_owned(),
        level,
        miss,
    }
}

impl Goal {
    /// The levels of its puzzles, and how many it needs of each. Any other goal needs one game.
    pub fn levels(self) -> (&'static [u8], u32) {
        match self {
            Self::Puzzles { levels, each } => (levels, each),
            _ => (&[0], 1),
        }
    }

    pub fn needed(self) -> u32 {
        let (levels, each) = self.levels();
        levels.len() as u32 * each
    }

    /// Oldest first.
    pub(super) fn tries(self, history: &History) -> Vec<Try> {
        match self {
            Self::Puzzles { levels, .. } => {
                let of_level = |(attempt, id): &(Attempt, &String)| {
                    let level = attempt.level.filter(|level| levels.contains(level))?;
                    let misses = [
                        (attempt.hinted, Miss::Hinted),
                        (!attempt.is_clean(), Miss::WrongAnswer),
                    ];
                    Some(tried(id, level, &misses))
                };
                history.puzzles.iter().filter_map(of_level).collect()
            }
            Self::Fib => history.fibs.iter().filter_map(try_of_fib).collect(),
            Self::Match => history.matches.iter().filter_map(try_of_match).collect(),
            Self::Win | Self::Adversary { .. } | Self::Stars { .. } | Self::Pegs => {
                (history.rounds.iter().filter_map(|round| self.try_of(round))).collect()
            }
        }
    }

    fn try_of(self, round: &Summary) -> Option<Try> {
        let is_lost = round.status != Status::Won;
        let is_unseen = matches!(round.origin, Origin::Free | Origin::Daily(_));
        let hinted = (round.hinted, Miss::Hinted);
        let lucky = (is_luck(round.guesses as usize), Miss::Lucky);
        let is_its_game = match (self, round.settings.board) {
            (Self::Win, _) => round.mode == Mode::Solo,
            (Self::Adversary { max, .. }, Board::Numbers(range)) => {
                round.host == Host::Adversary && (range.min(), range.max()) == (1, max)
            }
            (Self::Stars { length }, Board::Codes(shape)) => {
                Shape::new(length, 10, false) == Ok(shape)
            }
            (Self::Pegs, board) => {
                (round.pieces, board) == (Pieces::Pegs, Pieces::Pegs.usual_board(round.mode))
            }
            _ => false,
        };
        let misses: &[(bool, Miss)] = match self {
            _ if !is_its_game || round.host == Host::Player => return None,
            Self::Win => &[(is_lost, Miss::NotWon)],
            _ if !is_unseen => return None,
            Self::Adversary { guesses, .. } => &[
                (is_lost || round.guesses > guesses, Miss::Slow),
                hinted,
                lucky,
            ],
            _ => &[
                (is_lost, Miss::NotWon),
                hinted,
                lucky,
                (stars(round).is_none(), Miss::Ungraded),
                (stars(round) < Some(2), Miss::OneStar),
            ],
        };
        Some(tried(&round.stamp.id, 0, misses))
    }

    /// The link to its game. `level` is that of its puzzles.
    pub(crate) fn query(self, level: u8) -> String {
        match self {
            Self::Win => "mode=solo".to_owned(),
            Self::Adversary { max, guesses } => {
                format!("max={max}&guesses={guesses}&host=adversary")
            }
            Self::Puzzles { .. } => format!("mode=puzzle&level={level}"),
            Self::Stars { length } => format!("mode=bulls&length={length}"),
            Self::Pegs => "mode=pegs".to_owned(),
            Self::Match => "mode=match".to_owned(),
            Self::Fib => "mode=fib".to_owned(),
        }
    }
}

fn try_of_match(record: &MatchRecord) -> Option<Try> {
    let link = record.link;
    let is_its_game = matches!(link.against, Against::Steady | Against::Expert)
        && (link.shape, link.hints) == (Shape::CLASSIC, false);
    let misses = [
        (record.outcome != Outcome::Won, Miss::Outraced),
        (is_luck(record.turns as usize), Miss::Lucky),
    ];
    is_its_game.then(|| tried(&record.stamp.id, 0, &misses))
}

fn try_of_fib(played: &FibPlayed) -> Option<Try> {
    let (round, guesses) = (&played.round, played.round.turns().len());
    let is_in_time = round.status() == Status::Won && guesses <= least_budget(round.range()).into();
    let misses = [
        (!is_in_time, Miss::NotWon),
        (played.hinted, Miss::Hinted),
        (is_luck(guesses), Miss::Lucky),
        (round.fib().is_none(), Miss::NoFib),
    ];
    let is_its_game = round.range() == Range::CLASSIC && !played.is_seeded;
    Some(tried(&played.stamp.as_ref()?.id, 0, &misses)).filter(|_| is_its_game)
}
