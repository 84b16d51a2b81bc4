//! What Hint says around a step, and of the best guess.

use hunch_protocol::coach::{Advice, Count, Fact, Purpose, Question, Step};
use hunch_protocol::hint::Hint;
use hunch_rules::{Board, Range, Value};

use crate::reasons::{self, facts, supposition, symbols};
use crate::review::{asks, left};
use crate::{Message, msg, sentences};

/// The words on a hint's card, from the top.
pub struct Wording {
    pub title: Message,
    pub text: Option<Message>,
    /// The inner steps of a supposition that is shown whole.
    pub lines: Vec<Message>,
    /// What that supposition shows.
    pub ending: Option<Message>,
}

impl Wording {
    fn plain(title: Message, text: Message) -> Self {
        Self {
            title,
            text: Some(text),
            lines: Vec::new(),
            ending: None,
        }
    }
}

/// `page` is the inner step of a long supposition that is on show.
pub fn wording(hint: &Hint, page: Option<usize>, question: &Question) -> Option<Wording> {
    let (title, text) = match hint {
        Hint::Halve(range) => (msg!("hint-halve-title"), halving(*range)),
        Hint::Wrong(wrong) if wrong.step.is_none() => (
            msg!("hint-wrong-title"),
            msg!("hint-wrong-unexplained", note = facts::all(&[wrong.note])?),
        ),
        Hint::Wrong(_) | Hint::Step(_) => return reasoning(hint, page, question),
        Hint::Few(codes, shared) => (
            msg!("hint-few-title"),
            msg!(
                "hint-few",
                codes = symbols::codes(codes.iter().copied()),
                facts = facts::all(shared)?
            ),
        ),
        Hint::Spelled(code) => (
            msg!("hint-spelled-title"),
            msg!("hint-spelled", code = *code),
        ),
        Hint::Ask { knows_all, purpose } => (
            msg!("hint-ask-title"),
            asking(question.turns.is_empty(), *knows_all, purpose.as_ref()),
        ),
    };
    Some(Wording::plain(title, text))
}

fn reasoning(hint: &Hint, page: Option<usize>, question: &Question) -> Option<Wording> {
    let (Board::Codes(shape), turns) = (question.settings.board, &question.turns) else {
        return None;
    };
    let step = hint.step()?;
    if let Some(page) = page {
        let title = msg!(
            "hint-inner-title",
            assumed = facts::all(&[step.assumes?])?,
            number = page + 1,
            count = step.steps.len()
        );
        return Some(Wording::plain(
            title,
            reasons::step(step.steps.get(page)?, turns, shape)?,
        ));
    }
    let mut wording = match hint.whole() {
        Some(_) => Wording {
            title: msg!("hint-what-if", assumed = facts::all(&[step.assumes?])?),
            text: None,
            lines: (step.steps.iter())
                .map(|inner| reasons::line(inner, turns, shape))
                .collect::<Option<_>>()?,
            ending: supposition::ending(step),
        },
        None => Wording::plain(title(step), reasons::step(step, turns, shape)?),
    };
    if let Hint::Wrong(wrong) = hint {
        let title = std::mem::replace(&mut wording.title, msg!("hint-wrong-title"));
        let note = msg!("hint-wrong", note = facts::all(&[wrong.note])?);
        wording.text = Some(sentences(note, [wording.text.unwrap_or(title)]));
    }
    Some(wording)
}

fn title(step: &Step) -> Message {
    match (step.count, step.gives.first()) {
        (Some(Count::Digit(_)), Some(Fact::Least { .. } | Fact::Most { .. })) => {
            msg!("hint-copies-title")
        }
        _ => reasons::technique(step.rule),
    }
}

fn asking(is_first: bool, knows_all: bool, purpose: Option<&Purpose>) -> Message {
    let standing = match (is_first, knows_all) {
        (true, _) => msg!("hint-nothing-yet"),
        (false, true) => msg!("hint-nothing-more"),
        (false, false) => msg!("hint-nothing-easy"),
    };
    let advice = match purpose {
        None => msg!("hint-ask-any"),
        Some(purpose) if purpose.worst == 0 => msg!("hint-ask-only"),
        Some(purpose) if is_first => msg!("hint-ask-first", asks = asks(purpose)),
        Some(purpose) => msg!("hint-ask", asks = asks(purpose)),
    };
    sentences(standing, [advice])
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
            middle = range.middle()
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
