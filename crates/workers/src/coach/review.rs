//! Reviews, and the grades and habits that come from them.

use hunch_formats::{Grade, Record};
use hunch_protocol::coach::{CostlyHabit, FindHabit, GradeRound, ReviewRound, Reviewed};
use hunch_rules::{Board, Host, Position, Round};
use hunch_solver::{Coach, Critique, Effort, Habit};

use super::desk::Desk;
use super::sink::Sink;

/// With more places, a longer search only trades one estimate for another.
const SOLVABLE_PLACES: u8 = 4;
/// What each round gets when many are reviewed for a habit.
const SKIM: Effort = Effort::millis(60);

pub fn grade(
    desk: &mut Desk,
    GradeRound(record): GradeRound,
    sink: &mut Sink<Grade>,
) -> Option<Grade> {
    let reviewed = settled(desk, &round_of(&record)?, &mut |share| sink.progress(share))?;
    Some(reviewed.grade())
}

pub fn review(
    desk: &mut Desk,
    ReviewRound(record): ReviewRound,
    sink: &mut Sink<Reviewed>,
) -> Option<Reviewed> {
    let round = round_of(&record)?;
    let first = settled(desk, &round, &mut |share| sink.progress(share))?;
    if first.grade().exact || !is_solvable(&round) {
        return Some(first);
    }
    sink.draft(first.clone());
    let deep = reviewed(&mut desk.coach, &round, Effort::DEEP, &mut |share| {
        sink.progress(share)
    })?;
    // An estimate gives way only to the truth.
    if !deep.grade().exact {
        return Some(first);
    }
    desk.last_review = Some((round, deep.clone()));
    Some(deep)
}

pub fn habit(
    desk: &mut Desk,
    FindHabit(records): FindHabit,
    sink: &mut Sink<Option<CostlyHabit>>,
) -> Option<Option<CostlyHabit>> {
    let mut critiques = Vec::new();
    for (index, round) in records.iter().filter_map(|text| round_of(text)).enumerate() {
        sink.progress(index as f32 / records.len() as f32);
        let skimmed = reviewed(&mut desk.coach, &round, SKIM, &mut |_| {});
        critiques.extend(skimmed.map(|reviewed| reviewed.critique));
    }
    Some(
        Habit::costliest(&critiques).map(|(habit, rounds)| CostlyHabit {
            habit,
            rounds,
            reviewed: critiques.len(),
        }),
    )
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
fn settled(desk: &mut Desk, round: &Round, tell: &mut dyn FnMut(f32)) -> Option<Reviewed> {
    if let Some((_, kept)) = desk.last_review.as_ref().filter(|kept| kept.0 == *round) {
        return Some(kept.clone());
    }
    // How far an estimate gets depends on what the coach has met before, so it starts from nothing.
    if !is_solvable(round) {
        desk.coach = Coach::new();
    }
    let reviewed = reviewed(&mut desk.coach, round, Effort::THOUGHT, tell)?;
    desk.last_review = Some((round.clone(), reviewed.clone()));
    Some(reviewed)
}

fn reviewed(
    coach: &mut Coach,
    round: &Round,
    effort: Effort,
    tell: &mut dyn FnMut(f32),
) -> Option<Reviewed> {
    let (settings, turns) = (round.settings(), round.turns());

    let review = match round.host() {
        Host::Adversary => coach.review_against_adversary(&settings, turns, effort, tell),
        _ => coach.review(&settings, turns, round.secret()?, effort, tell),
    };
    let (review, mut position) = (review.ok()?, Position::after(settings.board, &[]));
    let left = review.perfect.iter().map(|&turn| {
        position.narrow(turn);
        position.count()
    });
    Some(Reviewed {
        perfect_left: left.collect(),
        critique: Critique::of(&settings, turns, &review),
        review,
    })
}
