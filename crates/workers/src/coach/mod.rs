//! Hints, the computer's guesses and reviews: a quick draft first, then better as the search allows.

mod hint;
mod review;

use hunch_formats::{Grade, Played, Record};
use hunch_protocol::{Reply, Request};
use hunch_rules::{Board, Settings, Shape};
use hunch_solver::{Advice, Coach, Effort, deduce};

use crate::markup::{line, words};

type Sink<'a> = &'a mut dyn FnMut(Reply);

/// Answers one request through `send`.
pub fn serve(coach: &mut Coach, request: Request, send: Sink) {
    let served = match request {
        Request::Hint(save) => hint(coach, &save, false, send),
        Request::DeepHint(save) => hint(coach, &save, true, send),
        Request::Guess(save) => guess(coach, &save, send),
        Request::Review { record, full } => review(coach, &record, full, send),
        _ => None,
    };
    if served.is_none() {
        send(Reply::Failed(
            "The coach cannot follow this round.".to_owned(),
        ));
    }
}

fn progress(share: f32) -> Reply {
    Reply::Progress((share * 100.0) as u8)
}

fn advise(coach: &mut Coach, played: &Played, effort: Effort, send: Sink) -> Option<Advice> {
    let (settings, turns) = (played.round.settings(), played.round.turns());
    let advice = coach.advise(&settings, turns, effort, &mut |share| send(progress(share)));
    advice.ok()
}

fn hint(coach: &mut Coach, save: &str, deep: bool, send: Sink) -> Option<()> {
    let played = Played::decode(save).ok()?;
    let settings = played.round.settings();
    let efforts: &[Effort] = match deep {
        false => &[Effort::GLANCE, Effort::THOUGHT],
        true if settings.board == Board::Codes(Shape::CLASSIC) => &[Effort::UNLIMITED],
        true => &[Effort::DEEP],
    };
    let facts = hint::facts(&deduce(&settings, played.round.turns()));
    // The first step needs no search. A deep hint follows one that already has both steps.
    if !deep {
        send(Reply::Report {
            nodes: vec![facts.clone()],
            exact: false,
        });
    }
    for &effort in efforts {
        let advice = advise(coach, &played, effort, send)?;
        send(Reply::Report {
            nodes: vec![facts.clone(), hint::best(&settings, &advice)],
            exact: advice.exact,
        });
        if advice.exact {
            break;
        }
    }
    Some(())
}

fn guess(coach: &mut Coach, save: &str, send: Sink) -> Option<()> {
    let played = Played::decode(save).ok()?;
    let advice = advise(coach, &played, Effort::THOUGHT, send)?;
    send(Reply::Report {
        nodes: vec![words(rank(advice.exact)), certainty(advice.exact)],
        exact: advice.exact,
    });
    send(Reply::Text(advice.guess.to_string()));
    Some(())
}

fn review(coach: &mut Coach, stored: &str, full: bool, send: Sink) -> Option<()> {
    let mut record = Record::decode(stored).ok()?;
    let round = record.played.round.clone();
    let (settings, secret) = (round.settings(), round.secret()?);
    let efforts: &[Effort] = match full {
        true => &[Effort::GLANCE, Effort::THOUGHT, Effort::DEEP],
        false => &[Effort::THOUGHT],
    };
    for &effort in efforts {
        let mut tell = |share: f32| send(progress(share));
        let review = coach
            .review(&settings, round.turns(), secret, effort, &mut tell)
            .ok()?;
        let exact = review.exact && review.perfect_exact;
        let nodes = match full {
            true => review::report(&record.played, secret, &review),
            false => vec![line("span", "", &review::verdict(&review))],
        };
        send(Reply::Report { nodes, exact });
        if exact || effort != Effort::GLANCE {
            record.grade = Some(Grade {
                skill: review.skill,
                perfect: review.perfect.len().min(255) as u8,
                exact,
            });
            send(Reply::Graded(record.encode()));
        }
        if exact {
            break;
        }
    }
    Some(())
}

/// What "best" ranges over, where that is not every guess.
fn meaning_of_best(settings: &Settings) -> Option<String> {
    match settings.board {
        _ if settings.strict => {
            Some("Best means best among the guesses that strict play allows.".to_owned())
        }
        Board::Codes(shape) if !shape.repeats() => Some(format!(
            "Best means best with {} different digits a guess.",
            hunch_text::words::length(shape.length())
        )),
        _ => None,
    }
}

fn rank(exact: bool) -> &'static str {
    if exact {
        "Best guess "
    } else {
        "A strong guess "
    }
}

fn certainty(exact: bool) -> hunch_protocol::Node {
    match exact {
        true => line("span", "tag exact", "Exact"),
        false => line("span", "tag", "Estimate"),
    }
}
