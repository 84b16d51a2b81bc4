//! A challenge's reply, and the match at a distance that grows from it.
//!
//! A round is one attempt by each friend. The score is worked out from the last link alone, so both
//! sides agree on it, and opening a link twice cannot count it twice.

use hunch_formats::together::{Attempt, Exchange, Outcome, Rival, RunId, Score};
use hunch_formats::{Challenge, Link, Pieces, Played, Setup, Source};
use hunch_rules::Value;

use super::attempt;
use crate::{Series, Session, Shelf, Shelves};

pub(crate) const OWN_BOARD: &str = "hunch.sitting.own.";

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

/// What the sender's attempt and the receiver's cost, if `exchange` ends a round.
fn costs(exchange: &Exchange) -> Option<(Cost, Cost)> {
    let rival = match exchange.rival.as_ref()? {
        Rival::ToBeat(guesses) => Cost::Unaided((*guesses).into()),
        Rival::Attempt(attempt) => cost(attempt),
    };
    Some((cost(&exchange.attempt), rival))
}

/// The sender's outcome, if `exchange` ends a round.
pub fn outcome(exchange: &Exchange) -> Option<Outcome> {
    costs(exchange).map(|(own, rival)| Outcome::by_cost(own, rival))
}

/// Whether the round that `exchange` ends was lost with a hint, and not with more guesses.
pub fn was_decided_by_hint(exchange: &Exchange) -> bool {
    matches!(
        costs(exchange),
        Some((Cost::Hinted(loser), Cost::Unaided(winner)) | (Cost::Unaided(winner), Cost::Hinted(loser)))
            if loser <= winner
    )
}

/// Whether the sender's board would show the secret that they hid back.
pub fn gives_away(exchange: &Exchange) -> bool {
    exchange.hidden == Some(exchange.attempt.secret())
}

/// The sender's score, with any round that `exchange` ends.
pub fn score(exchange: &Exchange) -> Score {
    outcome(exchange).map_or(exchange.score, |outcome| exchange.score.with(outcome))
}

/// What to send back for the last of the link's secrets that `session` has finished. `received` is
/// the reply that hid it, if it did not come in a plain challenge.
pub fn answer(session: &Session, received: Option<&Exchange>) -> Option<(RunId, Exchange)> {
    let (link, run) = (session.link(), session.run.as_ref()?);
    let (number, played) = session.last_of_run()?;
    let mut exchange = Exchange::new(link.setup, attempt(played)?);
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

/// The round against the secret that the reply `id` hides, if it hides one.
pub fn series(id: RunId, received: &Exchange) -> Option<Series> {
    let link = challenge(received.setup, received.hidden?, None).into();
    Some(Series {
        link,
        prefix: format!("reply.{id}."),
    })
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
    let as_sender = shelves.get(Shelf::Browser, &own_board_key(&link));
    match as_sender {
        Some(text) => attempt(&Played::decode(&text).ok()?),
        None => attempt(super::session(Series::of(link), shelves)?.played()),
    }
}

/// Notes the round, if any, from which the sender made `challenge`, to show beside its replies.
pub fn keep_own_board(challenge: &Link, played: Option<&Played>, shelves: &mut dyn Shelves) {
    let key = own_board_key(challenge);
    match played {
        Some(played) => drop(shelves.set(Shelf::Browser, &key, &played.encode())),
        None => shelves.remove(Shelf::Browser, &key),
    }
}

fn own_board_key(challenge: &Link) -> String {
    let setup = Setup {
        pieces: Pieces::Digits,
        ..challenge.setup
    };
    format!(
        "{OWN_BOARD}{}",
        Link {
            setup,
            ..challenge.clone()
        }
        .query()
    )
}

fn challenge(setup: Setup, secret: Value, to_beat: Option<u8>) -> Link {
    let secrets = vec![secret];
    let source = Source::Challenge(Challenge { secrets, to_beat });
    Link { setup, source }
}
