//! Gets a game what it wants from the computer: a guess, or a puzzle.

use hunch_formats::clues::Clue;
use hunch_formats::together::Against;
use hunch_protocol::coach::{Deal, NextGuess, Question, Strength};
use hunch_session::{Assisted, Grant, Want, World};
use yew::prelude::*;

use super::game::Play;
use super::job::{Work, use_job};
use crate::browser::clock::Device;

/// What must be said of the computer's last guess.
#[derive(Clone, Copy, PartialEq)]
pub enum Caveat {
    Estimate,
    /// The coach could not be had, so it was any secret that fits.
    StandIn,
}

pub struct Computer {
    /// What it last gave, if something must be said of that.
    pub caveat: Option<(Grant, Caveat)>,
    /// If the game is kept waiting because the coach cannot be had, this tries again.
    pub stuck: Option<Callback<MouseEvent>>,
}

#[hook]
pub fn use_computer<G>(play: &Play<G>) -> Computer
where
    G: Assisted,
{
    let taker = play.clone();
    let give = Callback::from(move |grant| {
        G::granted(grant)
            .into_iter()
            .for_each(|action| taker.offer(action))
    });
    use_coach(play.game.wants(), give)
}

#[hook]
fn use_coach(want: Option<Want>, give: Callback<Grant>) -> Computer {
    let (attempt, caveat) = (use_state(|| 0), use_mut_ref(|| None));
    let seed = *use_memo(want.clone(), |_| Device.roll());
    // The coach is sent the answers so far, and never the secret that it is looking for.
    let (guess, deal) = match &want {
        Some(Want::Guess(round, against)) => (
            Some(NextGuess(Question::from(round), against.map(strength))),
            None,
        ),
        Some(Want::Puzzle { level, .. }) => (None, Some(Deal(*level, seed))),
        None => (None, None),
    };
    let (guess, deal) = (use_job(guess, *attempt), use_job(deal, *attempt));
    let has_failed = [guess.work, deal.work].contains(&Work::Unreachable);
    let found = match (guess.reply, deal.reply) {
        (Some(it), _) => Some((
            Grant::Guess(it.guess),
            it.is_estimate.then_some(Caveat::Estimate),
        )),
        (_, Some(turns)) => Some((
            Grant::Puzzle(turns.into_iter().filter_map(Clue::of).collect()),
            None,
        )),
        _ => (want
            .as_ref()
            .filter(|_| has_failed)
            .and_then(Want::stand_in))
        .map(|grant| (grant, Some(Caveat::StandIn))),
    };
    let (is_stuck, noted) = (has_failed && found.is_none(), caveat.clone());
    use_effect_with((want, found), move |(_, found)| {
        if let Some((grant, why)) = found.clone() {
            noted.replace(why.map(|why| (grant.clone(), why)));
            give.emit(grant);
        }
    });
    Computer {
        caveat: caveat.borrow().clone(),
        stuck: is_stuck.then(|| Callback::from(move |_| attempt.set(*attempt + 1))),
    }
}

fn strength(against: Against) -> Strength {
    match against {
        Against::Easy => Strength::Easy,
        Against::Expert => Strength::Expert,
        _ => Strength::Steady,
    }
}
