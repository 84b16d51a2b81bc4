//! The two presses of Hint: a step of reasoning, and the best guess.

use hunch_protocol::coach::{BestGuess, FindBest, ProveBest, Question};
use hunch_protocol::hint::{Hint, NextHint};
use hunch_rules::{Board, Position, Shape};
use hunch_solver::{Coach, Effort, Purpose, Reasoner};

use super::desk::Desk;
use super::sink::Sink;

pub fn next(
    desk: &mut Desk,
    NextHint(question, facts): NextHint,
    sink: &mut Sink<Hint>,
) -> Option<Hint> {
    let shape = match question.settings.board {
        Board::Codes(shape) => shape,
        numbers => match Position::after(numbers, &question.turns) {
            Position::Numbers(left) => return left.map(Hint::Halve),
            Position::Codes(..) => return None,
        },
    };
    let reasoner = Reasoner::new(shape, &question.turns).ok()?;
    (reasoner.wrong_note(&facts).map(Hint::Wrong))
        .or_else(|| reasoner.spelled_by(&facts).map(Hint::Spelled))
        .or_else(|| reasoner.steps(&facts).next().map(Hint::Step))
        .or_else(|| {
            Some(Hint::Ask(
                advise(desk, &question, Effort::GLANCE, sink)?.purpose,
            ))
        })
}

pub fn find_best(
    desk: &mut Desk,
    FindBest(question): FindBest,
    sink: &mut Sink<BestGuess>,
) -> Option<BestGuess> {
    draft_and_think(desk, &question, sink, |best| best)
}

/// A glance, and unless that is exact, a thought. `wrap` makes each a reply.
pub fn draft_and_think<Reply>(
    desk: &mut Desk,
    question: &Question,
    sink: &mut Sink<Reply>,
    wrap: impl Fn(BestGuess) -> Reply,
) -> Option<Reply> {
    let glance = advise(desk, question, Effort::GLANCE, sink)?;
    if glance.advice.exact {
        return Some(wrap(glance));
    }
    sink.draft(wrap(glance));
    advise(desk, question, Effort::THOUGHT, sink).map(wrap)
}

pub fn prove_best(
    desk: &mut Desk,
    ProveBest(question): ProveBest,
    sink: &mut Sink<BestGuess>,
) -> Option<BestGuess> {
    // Only the plain classic search is sure to end soon.
    let is_plain = question.settings.board == Board::Codes(Shape::CLASSIC)
        && question.settings.budget.is_none()
        && !question.against_adversary;
    let effort = if is_plain {
        Effort::UNLIMITED
    } else {
        Effort::DEEP
    };
    advise(desk, &question, effort, sink)
}

pub fn advise<Reply>(
    desk: &mut Desk,
    question: &Question,
    effort: Effort,
    sink: &mut Sink<Reply>,
) -> Option<BestGuess> {
    let Question {
        settings, turns, ..
    } = question;
    let advise = match question.against_adversary {
        true => Coach::advise_against_adversary,
        false => Coach::advise,
    };
    let mut tell = |share: f32| sink.progress(share);
    let advice = advise(&mut desk.coach, settings, turns, effort, &mut tell).ok()?;
    let purpose = Purpose::of(&Position::after(settings.board, turns), advice.guess);
    Some(BestGuess { advice, purpose })
}
