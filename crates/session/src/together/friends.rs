//! A challenge's reply, and the match at a distance that grows from it.
//!
//! A round is one attempt by each friend. The score is worked out from the last link alone, so both
//! sides agree on it, and opening a link twice cannot count it twice.

use std::rc::Rc;

use hunch_formats::together::{Attempt, Exchange, Outcome, Rival, RunId, Score};
use hunch_formats::{Challenge, Link, Played, Setup, Source};
use hunch_rules::Value;

use super::attempt;
use crate::series::{Purpose, Series};
use crate::{Session, Shelf, Shelves, Slot};

pub(crate) const OWN_BOARD: &str = "hunch.sitting.own.";
pub(crate) const SENT: &str = "hunch.sitting.sent.";

/// What an attempt cost. Less is better.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Cost {
    Unaided(u32),
    Hinted(u32),
    /// A miss, or a replay, whose secret was known.
    NoFind,
}

fn cost(attempt: &Attempt) -> Cost {
    match attempt.hinted {
        _ if !attempt.found() || attempt.replayed => Cost::NoFind,
        true => Cost::Hinted(attempt.guesses()),
        false => Cost::Unaided(attempt.guesses()),
    }
}

/// How `own` did against `other`.
pub fn compare(own: &Attempt, other: &Attempt) -> Outcome {
    Outcome::by_cost(cost(own), cost(other))
}

/// The sender's outcome, if `exchange` ends a round.
pub fn outcome(exchange: &Exchange) -> Option<Outcome> {
    let rival = match exchange.rival.as_ref()? {
        Rival::ToBeat(guesses) => Cost::Unaided((*guesses).into()),
        Rival::Attempt(attempt) => cost(attempt),
    };
    Some(Outcome::by_cost(cost(&exchange.attempt), rival))
}

/// The sender's score, with any round that `exchange` ends.
pub fn score(exchange: &Exchange) -> Score {
    outcome(exchange).map_or(exchange.score, |outcome| exchange.score.with(outcome))
}

/// What to send back for the round of `session`, once it is over. `received` is the reply that hid
/// its secret, if that did not come in a plain challenge.
pub fn answer(session: &Session, received: Option<&Exchange>) -> Option<(RunId, Exchange)> {
    let (link, number) = (session.link(), session.sitting().number);
    let run = session.run.as_ref().filter(|_| session.is_in_run())?;
    let mut exchange = Exchange::new(link.setup, attempt(session.played()?)?);
    match (received, &link.source) {
        (Some(received), _) => {
            exchange.score = score(received).reversed();
            let is_waiting = received.rival.is_none();
            exchange.rival = is_waiting.then(|| Rival::Attempt(received.attempt.clone()));
        }
        (None, Source::Challenge(challenge)) if number == 0 => {
            exchange.rival = challenge.to_beat.map(Rival::ToBeat);
        }
        _ => {}
    }
    // Each secret of a longer challenge gets a reply of its own.
    Some((RunId(run.id.wrapping_add(number.into())), exchange))
}

/// Where the round against the secret that the reply `id` hides is kept, if it hides one.
pub fn slot(id: RunId, received: &Exchange) -> Option<Slot<Session>> {
    let link = challenge(received.setup, received.hidden?, None);
    let key = format!("reply.{id}.{}", link.query());
    Some(Slot::new(Series {
        link: Rc::new(link),
        key,
        purpose: Purpose::Run(None),
    }))
}

/// The receiver's side of the comparison: their half of the round, or their try at the same secret.
pub fn own_attempt(received: &Exchange, shelves: &dyn Shelves) -> Option<Attempt> {
    let to_beat = match &received.rival {
        Some(Rival::Attempt(own)) => return Some(own.clone()),
        // Past the first round, the receiver hid this secret and cannot have played it.
        _ if received.score.played() > 0 => return None,
        Some(Rival::ToBeat(guesses)) => Some(*guesses),
        None => None,
    };
    let link = challenge(received.setup, received.attempt.secret(), to_beat);
    let as_sender = shelves.get(Shelf::Browser, &format!("{OWN_BOARD}{}", link.query()));
    match as_sender {
        Some(text) => attempt(&Played::decode(&text).ok()?),
        None => attempt(Slot::of(Rc::new(link)).load(shelves)?.played()?),
    }
}

/// Notes the round, if any, from which the sender made `challenge`, to show beside its replies.
pub fn keep_own_board(challenge: &Link, played: Option<&Played>, shelves: &mut dyn Shelves) {
    let key = format!("{OWN_BOARD}{}", challenge.query());
    match played {
        Some(played) => drop(shelves.set(Shelf::Browser, &key, &played.encode())),
        None => shelves.remove(Shelf::Browser, &key),
    }
}

/// Notes that this browser made the reply `id`, so that opening it here is not taken for a friend's.
pub fn mark_sent(id: RunId, shelves: &mut dyn Shelves) {
    shelves.set(Shelf::Browser, &format!("{SENT}{id}"), "1");
}

pub fn was_sent(id: RunId, shelves: &dyn Shelves) -> bool {
    shelves
        .get(Shelf::Browser, &format!("{SENT}{id}"))
        .is_some()
}

fn challenge(setup: Setup, secret: Value, to_beat: Option<u8>) -> Link {
    let secrets = vec![secret];
    let source = Source::Challenge(Challenge { secrets, to_beat });
    Link { setup, source }
}
