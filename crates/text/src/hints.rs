//! What Hint says around a step, and of the best guess.

use hunch_protocol::coach::{Advice, Purpose, Question, Step};
use hunch_protocol::hint::Hint;
use hunch_rules::{Board, Range, Value};

use crate::lessons::{asks, left};
use crate::reasons::{self, facts, sentences};
use crate::{Message, msg};

pub fn title(hint: &Hint) -> Message {
    match hint {
        Hint::Halve(_) => msg!("hint-halve-title"),
        Hint::Wrong(_) => msg!("hint-wrong-title"),
        Hint::Step(step) => reasons::technique(step.rule),
        Hint::Spelled(_) => msg!("hint-spelled-title"),
        Hint::Ask(_) => msg!("hint-ask-title"),
    }
}

/// What stands over the inner step at `page` of a supposition.
pub fn inner_title(supposition: &Step, page: usize) -> Option<Message> {
    let assumed = facts::all(&[supposition.assumes?])?;
    Some(msg!(
        "hint-inner-title",
        assumed = assumed,
        number = page + 1,
        count = supposition.steps.len()
    ))
}

pub fn text(hint: &Hint, question: &Question) -> Option<Message> {
    let worded = |step: &Step| match question.settings.board {
        Board::Codes(shape) => reasons::step(step, &question.turns, shape),
        Board::Numbers(_) => None,
    };
    Some(match hint {
        Hint::Halve(range) => halving(*range),
        Hint::Wrong(wrong) => {
            let note = facts::all(&[wrong.note])?;
            match wrong.step.as_ref().and_then(worded) {
                Some(why) => sentences(msg!("hint-wrong", note = note), [why]),
                None => msg!("hint-wrong-unexplained", note = note),
            }
        }
        Hint::Step(step) => worded(step)?,
        Hint::Spelled(code) => msg!("hint-spelled", code = *code),
        Hint::Ask(purpose) if question.turns.is_empty() => {
            msg!("hint-ask-first", asks = asks(purpose))
        }
        Hint::Ask(purpose) => msg!("hint-ask", asks = asks(purpose)),
    })
}

fn halving(range: Range) -> Message {
    let (min, max, count) = (range.min(), range.max(), range.count());
    match count {
        1 => msg!("hint-one-number", number = min),
        2 => msg!("hint-two-numbers", min = min, max = max),
        _ => msg!(
            "hint-halve",
            count = count,
            min = min,
            max = max,
            middle = range.middle(),
            worst = count / 2
        ),
    }
}

/// What the best guess tests, how many secrets it leaves at worst, and what that means for a budget.
pub fn why_best(question: &Question, advice: &Advice, purpose: &Purpose) -> Message {
    let (all, worst) = (left(advice.left, advice.guess), purpose.worst);
    let is_last = question
        .settings
        .budget
        .is_some_and(|budget| usize::from(budget) == question.turns.len() + 1);
    let why = match advice.guess {
        _ if advice.left == 1 => msg!("best-only"),
        _ if is_last => msg!("best-last", all = all),
        Value::Number(_) => msg!("best-halves", all = all, worst = worst),
        Value::Code(_) if purpose.can_win => msg!(
            "best-can-win",
            asks = asks(purpose),
            all = all,
            worst = worst
        ),
        Value::Code(_) => msg!(
            "best-cannot-win",
            asks = asks(purpose),
            all = all,
            worst = worst
        ),
    };
    let chance = advice
        .win_chance
        .map(|chance| match (question.against_adversary, advice.exact) {
            (true, true) => msg!("best-no-chance"),
            (true, false) => msg!("best-no-chance-estimate"),
            (false, _) if chance < 0.005 => msg!("best-slim-chance"),
            (false, true) => msg!("best-chance", percent = percent(chance)),
            (false, false) => msg!("best-chance-estimate", percent = percent(chance)),
        });
    sentences(why, chance)
}

/// A chance short of certain never rounds to it.
fn percent(chance: f64) -> f64 {
    (chance * 100.0).round().min(99.0)
}

/// The figures behind the best guess.
pub fn about_best(question: &Question, advice: &Advice) -> Vec<Message> {
    let guesses = (advice.total as f64 / f64::from(advice.left) * 10.0).round() / 10.0;
    let mut about = vec![match question.against_adversary {
        true => msg!("best-takes", guesses = guesses),
        false => msg!("best-takes-on-average", guesses = guesses),
    }];
    let equals = advice.equally_good.filter(|range| range.count() > 1);
    about.extend(equals.map(|range| msg!("best-equals", min = range.min(), max = range.max())));
    about.extend(meaning_of_best(question.settings));
    about
}

/// What "best" ranges over, where that is not every guess.
pub fn meaning_of_best(settings: hunch_rules::Settings) -> Option<Message> {
    match settings.board {
        _ if settings.strict => Some(msg!("best-means-strict")),
        Board::Codes(shape) if !shape.repeats() => Some(msg!("best-means-different")),
        _ => None,
    }
}
