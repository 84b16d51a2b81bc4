//! Reviews, and the grades and habits that come from them.

use hunch_formats::Record;
use hunch_protocol::coach::{Reply, Reviewed};
use hunch_rules::{Board, Host, Position, Round};
use hunch_solver::{Coach, Effort, Habit, Lesson};

use super::sink::{Sink, progress};

/// What lasts from one request to the next.
#[derive(Default)]
pub struct Desk {
    pub(super) coach: Coach,
    last_review: Option<Kept>,
}

/// With more places, a longer search only trades one estimate for another.
const SOLVABLE_PLACES: u8 = 4;
/// What each round gets when many are reviewed for a habit.
const SKIM: Effort = Effort::millis(60);

/// The last review, so that the result and Review give one figure.
pub struct Kept(Round, Reviewed);

pub fn grade(desk: &mut Desk, record: &str, send: Sink) -> Option<()> {
    let grade = settled(desk, &round_of(record)?, send)?.grade();
    send(Reply::Graded(grade));
    Some(())
}

pub fn review(desk: &mut Desk, record: &str, send: Sink) -> Option<()> {
    let round = round_of(record)?;
    let first = settled(desk, &round, send)?;
    let goes_deeper = !first.grade().exact && is_solvable(&round);
    send(Reply::Reviewed(first));
    if goes_deeper {
        let deep = reviewed(&mut desk.coach, &round, Effort::DEEP, send)?;
        // An estimate gives way only to the truth.
        if deep.grade().exact {
            desk.last_review = Some(Kept(round, deep.clone()));
            send(Reply::Reviewed(deep));
        }
    }
    Some(())
}

pub fn habit(coach: &mut Coach, records: &[String], send: Sink) -> Option<()> {
    let mut lessons = Vec::new();
    for (index, round) in records
        .iter()
        .filter_map(|record| round_of(record))
        .enumerate()
    {
        send(progress(index as f32 / records.len() as f32));
        lessons.extend(reviewed(coach, &round, SKIM, &mut |_| {}).map(|reviewed| reviewed.lesson));
    }
    send(Reply::Habit(Habit::costliest(&lessons), lessons.len()));
    Some(())
}

fn round_of(record: &str) -> Option<Round> {
    Some(Record::decode(record).ok()?.played.round)
}

fn is_solvable(round: &Round) -> bool {
    match round.settings().board {
        Board::Codes(shape) => shape.length() <= SOLVABLE_PLACES && round.host() != Host::Adversary,
        Board::Numbers(_) => true,
    }
}

/// The review that a round's grade comes from.
fn settled(desk: &mut Desk, round: &Round, send: Sink) -> Option<Reviewed> {
    if let Some(Kept(_, kept)) = desk.last_review.as_ref().filter(|kept| kept.0 == *round) {
        return Some(kept.clone());
    }
    // How far an estimate gets depends on what the coach has met before, so it starts from nothing.
    if !is_solvable(round) {
        desk.coach = Coach::new();
    }
    let reviewed = reviewed(&mut desk.coach, round, Effort::THOUGHT, send)?;
    desk.last_review = Some(Kept(round.clone(), reviewed.clone()));
    Some(reviewed)
}

fn reviewed(coach: &mut Coach, round: &Round, effort: Effort, send: Sink) -> Option<Reviewed> {
    let (settings, turns) = (round.settings(), round.turns());
    let mut tell = |share: f32| send(progress(share));
    let review = match round.host() {
        Host::Adversary => coach.review_against_adversary(&settings, turns, effort, &mut tell),
        _ => coach.review(&settings, turns, round.secret()?, effort, &mut tell),
    };
    let (review, mut position) = (review.ok()?, Position::after(settings.board, &[]));
    let left = review.perfect.iter().map(|&turn| {
        position.narrow(turn);
        position.count()
    });
    Some(Reviewed {
        perfect_left: left.collect(),
        lesson: Lesson::of(&settings, turns, &review),
        review,
    })
}
