//! The two presses of Hint: a step of reasoning, and the best guess.

use hunch_protocol::coach::{BestGuess, FindBest, ProveBest, Question};
use hunch_protocol::hint::{Hint, NextHint};
use hunch_rules::{Board, Position, Shape};
use hunch_solver::{Coach, Effort, Lead, Purpose, Reasoner};

use super::desk::Desk;
use super::sink::Sink;

/// Enough for the opening of four places of six digits to be exact.
const MOMENT: Effort = Effort::millis(100);

pub fn next(
    desk: &mut Desk,
    NextHint(question, basis): NextHint,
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
    let held = [&basis.notes[..], &basis.shown].concat();
    if let Some(wrong) = reasoner.wrong_note(&basis.notes) {
        // What was shown can lead to a reason, but may also hold the very fact and so give none.
        let explained = wrong.step.is_some().then_some(wrong);
        return explained
            .or_else(|| reasoner.wrong_note(&held))
            .map(Hint::Wrong);
    }
    if let Some(code) = reasoner.spelled_by(&held) {
        return Some(Hint::Spelled(code));
    }
    Some(match reasoner.lead(&held, basis.focus) {
        Lead::Step(step) => Hint::Step(step),
        Lead::Few { codes, shared } => Hint::Few(codes, shared),
        Lead::Guess { knows_all } => {
            // With more places, a moment would only delay the card.
            let effort = match shape.length() {
                ..=4 => MOMENT,
                _ => Effort::GLANCE,
            };
            let best = advise(desk, &question, effort, sink)?;
            let purpose = best.advice.exact.then_some(best.purpose);
            Hint::Ask { knows_all, purpose }
        }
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
