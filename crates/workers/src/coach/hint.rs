//! The two presses of Hint: a step of reasoning, and the best guess.

use hunch_protocol::coach::{Hint, Question, Reply};
use hunch_rules::{Board, Position};
use hunch_solver::{Advice, Coach, Effort, Fact, Purpose, Reasoner};

use super::sink::{Sink, progress};

pub fn hint(coach: &mut Coach, question: &Question, facts: &[Fact], send: Sink) -> Option<()> {
    let position = || Position::after(question.settings.board, &question.turns);
    let hint = match question.settings.board {
        Board::Numbers(_) => match position() {
            Position::Numbers(left) => Hint::Halve(left?),
            Position::Codes(..) => return None,
        },
        Board::Codes(shape) => {
            let reasoner = Reasoner::new(shape, &question.turns).ok()?;
            (reasoner.wrong_note(facts).map(Hint::Wrong))
                .or_else(|| reasoner.spelled_by(facts).map(Hint::Spelled))
                .or_else(|| reasoner.steps(facts).next().map(Hint::Step))
                .or_else(|| {
                    let advice = advise(coach, question, Effort::GLANCE, send)?;
                    Some(Hint::Ask(Purpose::of(&position(), advice.guess)))
                })?
        }
    };
    send(Reply::Hint(hint));
    Some(())
}

/// Tries each effort in turn, until the advice is exact.
pub fn best(coach: &mut Coach, question: &Question, efforts: &[Effort], send: Sink) -> Option<()> {
    let position = Position::after(question.settings.board, &question.turns);
    for &effort in efforts {
        let advice = advise(coach, question, effort, send)?;
        let (exact, purpose) = (advice.exact, Purpose::of(&position, advice.guess));
        send(Reply::Best(advice, purpose));
        if exact {
            break;
        }
    }
    Some(())
}

pub fn advise(
    coach: &mut Coach,
    question: &Question,
    effort: Effort,
    send: Sink,
) -> Option<Advice> {
    let advise = match question.against_adversary {
        true => Coach::advise_against_adversary,
        false => Coach::advise,
    };
    let mut tell = |share: f32| send(progress(share));
    advise(
        coach,
        &question.settings,
        &question.turns,
        effort,
        &mut tell,
    )
    .ok()
}
