//! Hints, reviews, puzzles and analyses: a quick draft first, then better as the search allows.

mod analysis;
mod hint;
mod review;
mod sink;
mod together;

use hunch_protocol::coach::{Reply, Request};
use hunch_rules::{Board, Shape};
use hunch_solver::{Effort, Puzzle};

pub use review::Desk;
use sink::Sink;

/// Answers one request through `send`.
pub fn serve(desk: &mut Desk, request: Request, send: Sink) {
    let coach = &mut desk.coach;
    let served = match request {
        Request::Hint(question, facts) => hint::hint(coach, &question, &facts, send),
        Request::Best(question) => {
            hint::best(coach, &question, &[Effort::GLANCE, Effort::THOUGHT], send)
        }
        Request::DeepBest(question) => {
            // Only the plain classic search is sure to end soon.
            let is_plain = question.settings.board == Board::Codes(Shape::CLASSIC)
                && question.settings.budget.is_none()
                && !question.against_adversary;
            let effort = if is_plain {
                Effort::UNLIMITED
            } else {
                Effort::DEEP
            };
            hint::best(coach, &question, &[effort], send)
        }
        Request::Guess(question) => hint::advise(coach, &question, Effort::THOUGHT, send)
            .map(|advice| send(Reply::Advice(advice))),
        Request::Grade(record) => review::grade(desk, &record, send),
        Request::Review(record) => review::review(desk, &record, send),
        Request::Habit(records) => review::habit(coach, &records, send),
        Request::Deal(level, seed) => {
            Puzzle::deal(level, seed.into()).map(|dealt| send(Reply::Puzzle(dealt.clues)))
        }
        Request::Analyse(query) => analysis::analyse(coach, &query, send),
        Request::Rival(strength, shape, turns) => {
            together::rival(coach, strength, shape, &turns, send)
        }
        Request::Perfect(settings, secrets) => together::perfect(coach, &settings, &secrets, send),
    };
    if served.is_none() {
        send(Reply::Failed);
    }
}
