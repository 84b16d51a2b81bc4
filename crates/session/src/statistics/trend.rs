//! Stars, and whether a player is getting better.

use hunch_formats::{Day, Mode, Origin, Summary};
use hunch_rules::{Board, Host, Round, Status};
use serde::{Deserialize, Serialize};

use super::games::is_gradable;

/// The trend is that of this many of the latest rounds, in at most so many stretches.
const ROUNDS: usize = 300;
const STRETCHES: usize = 10;
/// With fewer graded wins than this, nothing is said of the direction.
const LEAST_WINS: usize = 6;
/// The change in mean stars, between the older and the newer half, that counts as one.
const CHANGE: f64 = 0.25;
/// The adversary's answers are not stored, and with more codes than this they are slow to find again.
const MOST_DODGED: u32 = 10_000;

/// Only the player's own win has any, and only once it is graded.
pub fn stars(round: &Summary) -> Option<u8> {
    let grade = round
        .grade
        .filter(|_| round.status == Status::Won && is_gradable(round))?;
    Some(grade.stars(round.guesses as usize, round.hinted))
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Trend {
    /// Oldest first.
    pub stretches: Vec<Stretch>,
    pub direction: Option<Direction>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Direction {
    Better,
    Level,
    Worse,
}

/// Some rounds in a row.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Stretch {
    pub from: Day,
    pub rounds: u32,
    /// The mean of its graded wins.
    pub stars: Option<f64>,
    pub guesses: u32,
    /// Those that an earlier answer had ruled out.
    pub ruled_out: u32,
}

/// `rounds` are oldest first, and `replay` gives the one at an index with its turns.
pub fn trend(rounds: &[Summary], replay: &dyn Fn(usize) -> Option<Round>) -> Trend {
    let mut own = Vec::from_iter(
        (0..rounds.len())
            .rev()
            .filter(|&index| is_own(&rounds[index]) && !is_slow_to_replay(&rounds[index]))
            .take(ROUNDS),
    );
    own.reverse();
    let stars_of = |indices: &[usize]| {
        Vec::from_iter(indices.iter().filter_map(|&index| stars(&rounds[index])))
    };
    let stretch = |indices: &[usize]| {
        let played = Vec::from_iter(indices.iter().filter_map(|&index| replay(index)));
        Stretch {
            from: rounds[indices[0]].began,
            rounds: indices.len() as u32,
            stars: mean(&stars_of(indices)),
            guesses: played.iter().map(|round| round.turns().len() as u32).sum(),
            ruled_out: played.iter().map(ruled_out).sum(),
        }
    };
    Trend {
        stretches: (own
            .chunks(own.len().div_ceil(STRETCHES).max(1))
            .map(stretch))
        .collect(),
        direction: direction(&stars_of(&own)),
    }
}

/// Whether the round shows how this player reasons alone. In Duel it may be a friend's.
fn is_own(round: &Summary) -> bool {
    let is_unseen = matches!(round.origin, Origin::Free | Origin::Daily(_));
    is_unseen
        && !round.hinted
        && round.guesses > 0
        && round.mode != Mode::Duel
        && round.host != Host::Player
}

fn is_slow_to_replay(round: &Summary) -> bool {
    round.host == Host::Adversary
        && matches!(round.settings.board, Board::Codes(shape) if shape.count() > MOST_DODGED)
}

fn ruled_out(round: &Round) -> u32 {
    let (board, turns) = (round.settings().board, round.turns());
    let was_out = |&index: &usize| {
        board
            .ruled_out_by(&turns[..index], turns[index].guess)
            .is_some()
    };
    (0..turns.len()).filter(was_out).count() as u32
}

fn mean(stars: &[u8]) -> Option<f64> {
    (!stars.is_empty())
        .then(|| stars.iter().map(|&stars| f64::from(stars)).sum::<f64>() / stars.len() as f64)
}

fn direction(stars: &[u8]) -> Option<Direction> {
    let (older, newer) = stars.split_at(stars.len() / 2);
    Some(match mean(newer)? - mean(older)? {
        _ if stars.len() < LEAST_WINS => return None,
        CHANGE.. => Direction::Better,
        change if change <= -CHANGE => Direction::Worse,
        _ => Direction::Level,
    })
}
