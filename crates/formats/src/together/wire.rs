//! The body of a reply. The order of these fields and variants is the format, and never changes.

use hunch_rules::{Board, Host, Round, Settings, Value};
use serde::{Deserialize, Serialize};

use super::{Attempt, ClassLink, Content, Exchange, Name, Reply, Rival, RunId, Score};
use crate::challenge::{pack_value, unpack, unpack_value};
use crate::{Challenge, Fields};

#[derive(Serialize, Deserialize)]
struct Body {
    id: [u8; 8],
    name: String,
    content: Packed,
}

#[derive(Serialize, Deserialize)]
enum Packed {
    Challenge {
        challenge: Vec<i32>,
        attempt: Guesses,
        earlier: Option<(i32, Guesses)>,
        score: Score,
        hidden: Option<i32>,
    },
    Class {
        parameters: String,
        attempts: Vec<Guesses>,
    },
}

#[derive(Serialize, Deserialize)]
struct Guesses {
    marks: u8,
    left_out: u32,
    kept: Vec<i32>,
}

const HINTED: u8 = 1;
const REPLAYED: u8 = 2;

pub fn write(reply: &Reply) -> Vec<u8> {
    let content = match &reply.content {
        Content::Challenge(exchange) => pack_exchange(exchange),
        Content::Class(class, attempts) => Packed::Class {
            parameters: class.in_digits().encode(),
            attempts: attempts.iter().map(pack_attempt).collect(),
        },
    };
    let body = Body {
        id: reply.id.0.to_be_bytes(),
        name: reply.name.to_string(),
        content,
    };
    postcard::to_allocvec(&body).unwrap_or_default()
}

fn pack_exchange(exchange: &Exchange) -> Packed {
    let (to_beat, earlier) = match &exchange.rival {
        None => (None, None),
        Some(Rival::ToBeat(guesses)) => (Some(*guesses), None),
        Some(Rival::Attempt(earlier)) => (None, Some(earlier)),
    };
    let secrets = vec![exchange.attempt.secret()];
    Packed::Challenge {
        challenge: Challenge { secrets, to_beat }.pack(exchange.setup),
        attempt: pack_attempt(&exchange.attempt),
        earlier: earlier.map(|earlier| (pack_value(earlier.secret()), pack_attempt(earlier))),
        score: exchange.score,
        hidden: exchange.hidden.map(pack_value),
    }
}

fn pack_attempt(attempt: &Attempt) -> Guesses {
    let turns = attempt.round().turns().iter();
    Guesses {
        marks: u8::from(attempt.hinted) * HINTED + u8::from(attempt.replayed) * REPLAYED,
        left_out: attempt.left_out(),
        kept: turns.map(|turn| pack_value(turn.guess)).collect(),
    }
}

/// How many of `bytes` make a body.
pub fn length(bytes: &[u8]) -> Option<usize> {
    let (_, rest) = postcard::take_from_bytes::<Body>(bytes).ok()?;
    Some(bytes.len() - rest.len())
}

pub fn read(bytes: &[u8]) -> Option<Reply> {
    let (body, []) = postcard::take_from_bytes::<Body>(bytes).ok()? else {
        return None;
    };
    let id = RunId(u64::from_be_bytes(body.id));
    let content = unpack_content(body.content)?;
    Some(Reply::new(id, Name::read(&body.name).ok()?, content))
}

fn unpack_content(packed: Packed) -> Option<Content> {
    match packed {
        Packed::Class {
            parameters,
            attempts,
        } => {
            let class = ClassLink::read(&Fields::parse(&parameters)).ok()?;
            let numbered = attempts.iter().zip(0..);
            let attempts: Vec<Attempt> = numbered
                .map(|(guesses, number)| unpack_attempt(class.round(number)?, guesses))
                .collect::<Option<_>>()?;
            let complete = attempts.len() == usize::from(class.rounds());
            complete.then_some(Content::Class(class, attempts))
        }
        Packed::Challenge {
            challenge,
            attempt,
            earlier,
            score,
            hidden,
        } => {
            let (setup, Challenge { secrets, to_beat }) = unpack(&challenge)?;
            let (&[secret], settings) = (secrets.as_slice(), setup.settings) else {
                return None;
            };
            let mut exchange = Exchange::new(setup, attempt_at(settings, secret, &attempt)?);
            exchange.score = score;
            exchange.rival = match earlier {
                Some((secret, guesses)) => {
                    let secret = unpack_secret(settings.board, secret)?;
                    Some(Rival::Attempt(attempt_at(settings, secret, &guesses)?))
                }
                None => to_beat.map(Rival::ToBeat),
            };
            if let Some(hidden) = hidden {
                exchange.hidden = Some(unpack_secret(settings.board, hidden)?);
            }
            Some(Content::Challenge(Box::new(exchange)))
        }
    }
}

fn unpack_secret(board: Board, number: i32) -> Option<Value> {
    unpack_value(board, number).filter(|&secret| board.check_secret(secret).is_ok())
}

fn attempt_at(settings: Settings, secret: Value, guesses: &Guesses) -> Option<Attempt> {
    unpack_attempt(Round::new(settings, Host::Secret(secret)), guesses)
}

fn unpack_attempt(round: Round, guesses: &Guesses) -> Option<Attempt> {
    let board = round.settings().board;
    let kept = guesses.kept.iter().map(|&guess| unpack_value(board, guess));
    let kept: Vec<Value> = kept.collect::<Option<_>>()?;
    let mut attempt = Attempt::play(round, &kept, guesses.left_out)?;
    attempt.hinted = guesses.marks & HINTED != 0;
    attempt.replayed = guesses.marks & REPLAYED != 0;
    Some(attempt)
}
