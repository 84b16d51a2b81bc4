//! A position from anywhere. The solver counts digits from 0, and the replies as the link does.

use hunch_formats::AnalyseLink;
use hunch_protocol::coach::{Question, Reply};
use hunch_rules::{Board, Code, Position, Value};
use hunch_solver::{Coach, Count, Effort, Fact, Reasoner, Step};

use super::hint;
use super::sink::{Sink, progress};

const CODES_LISTED: usize = 120;

pub fn analyse(coach: &mut Coach, query: &str, send: Sink) -> Option<()> {
    let link = AnalyseLink::parse(query).ok()?;
    let (shape, turns, shift) = (link.shape()?, link.turns(), Shift(link.from));
    let board = Board::Codes(shape);
    let Position::Codes(_, left) = Position::after(board, &turns) else {
        return None;
    };
    if left.is_empty() {
        // Marks the work as long, so that the next edit can stop it.
        send(progress(0.0));
        send(Reply::Conflict(board.conflict(&turns)));
        return Some(());
    }
    let listed = left.iter().take(CODES_LISTED).map(|&code| shift.code(code));
    send(Reply::Fitting(left.len() as u32, listed.collect()));

    let mut steps: Vec<Step> = Reasoner::new(shape, &turns).ok()?.steps(&[]).collect();
    steps.iter_mut().for_each(|step| shift.step(step));
    send(Reply::Steps(steps));

    let question = Question::of_clues(shape, turns);
    hint::best(
        coach,
        &question,
        &[Effort::GLANCE, Effort::THOUGHT],
        &mut |mut reply| {
            if let Reply::Best(advice, purpose) = &mut reply {
                if let Value::Code(guess) = &mut advice.guess {
                    *guess = shift.code(*guess);
                }
                let digits = [&mut purpose.tests, &mut purpose.places, &mut purpose.idle];
                digits
                    .into_iter()
                    .flatten()
                    .for_each(|digit| *digit += shift.0);
            }
            send(reply);
        },
    )
}

/// What is added to each digit.
#[derive(Clone, Copy)]
struct Shift(u8);

impl Shift {
    fn code(self, code: Code) -> Code {
        let digits: Vec<u8> = code.digits().map(|digit| digit + self.0).collect();
        Code::new(&digits).unwrap_or(code)
    }

    fn step(self, step: &mut Step) {
        for fact in step
            .uses
            .iter_mut()
            .chain(&mut step.gives)
            .chain(&mut step.assumes)
        {
            match fact {
                Fact::In(digit)
                | Fact::Out(digit)
                | Fact::At { digit, .. }
                | Fact::NotAt { digit, .. } => *digit += self.0,
                Fact::Between(_) => {}
            }
        }
        (step.counted.iter_mut().chain(&mut step.left)).for_each(|digit| *digit += self.0);
        if let Some(Count::Digit(digit)) = &mut step.count {
            *digit += self.0;
        }
        step.steps.iter_mut().for_each(|inner| self.step(inner));
    }
}
