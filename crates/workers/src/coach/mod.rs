//! Hints, the computer's guesses and grades: a quick draft first, then better as the search allows.

use hunch_formats::{Grade, Record};
use hunch_protocol::coach::{Question, Reply, Request};
use hunch_rules::{Board, Shape};
use hunch_solver::{Coach, Effort, deduce};

type Sink<'a> = &'a mut dyn FnMut(Reply);

/// Answers one request through `send`.
pub fn serve(coach: &mut Coach, request: Request, send: Sink) {
    let served = match request {
        Request::Hint(question) => {
            send(Reply::Facts(deduce(&question.settings, &question.turns)));
            advise(coach, &question, &[Effort::GLANCE, Effort::THOUGHT], send)
        }
        Request::DeepHint(question) if question.settings.board == Board::Codes(Shape::CLASSIC) => {
            advise(coach, &question, &[Effort::UNLIMITED], send)
        }
        Request::DeepHint(question) => advise(coach, &question, &[Effort::DEEP], send),
        Request::Guess(question) => advise(coach, &question, &[Effort::THOUGHT], send),
        Request::Grade(record) => grade(coach, &record, send),
    };
    if served.is_none() {
        send(Reply::Failed);
    }
}

fn progress(share: f32) -> Reply {
    Reply::Progress((share * 100.0) as u8)
}

/// Tries each effort in turn, until the advice is exact.
fn advise(coach: &mut Coach, question: &Question, efforts: &[Effort], send: Sink) -> Option<()> {
    for &effort in efforts {
        let mut tell = |share: f32| send(progress(share));
        let advice = coach
            .advise(&question.settings, &question.turns, effort, &mut tell)
            .ok()?;
        let exact = advice.exact;
        send(Reply::Advice(advice));
        if exact {
            break;
        }
    }
    Some(())
}

fn grade(coach: &mut Coach, record: &str, send: Sink) -> Option<()> {
    let round = Record::decode(record).ok()?.played.round;
    let mut tell = |share: f32| send(progress(share));
    let review = coach
        .review(
            &round.settings(),
            round.turns(),
            round.secret()?,
            Effort::THOUGHT,
            &mut tell,
        )
        .ok()?;
    send(Reply::Graded(Grade {
        skill: review.skill,
        perfect: review.perfect.len().min(255) as u8,
        exact: review.exact && review.perfect_exact,
    }));
    Some(())
}
