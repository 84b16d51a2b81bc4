//! A position from anywhere. The solver counts digits from 0, and the replies as the link does.

use hunch_formats::clues::Clue;
use hunch_protocol::analysis::{Analyse, Analysis, Fitting};
use hunch_protocol::coach::{BestGuess, Question};
use hunch_rules::{Board, Code, Position, Value};
use hunch_solver::{Count, Reasoner, Step};

use super::desk::Desk;
use super::hint;
use super::sink::Sink;

const CODES_LISTED: usize = 120;

pub fn analyse(
    desk: &mut Desk,
    Analyse(given): Analyse,
    sink: &mut Sink<Analysis>,
) -> Option<Analysis> {
    // In a game from 1, a guessed 0 becomes 9, which no secret then has.
    let (shape, shift, back) = (given.shape, Shift(given.from), Shift(10 - given.from));
    let turn = |&clue: &Clue| {
        Clue {
            guess: back.code(clue.guess),
            ..clue
        }
        .turn()
    };
    let turns = Vec::from_iter(given.clues.iter().map(turn));
    let none_fits = || {
        sink.progress(0.0);
        sink.draft(Analysis::Conflict(Vec::new()));
    };
    let left = match Board::Codes(shape).fit(&turns, none_fits) {
        Ok(Position::Codes(_, left)) => left,
        Ok(Position::Numbers(_)) => return None,
        Err(conflict) => return Some(Analysis::Conflict(conflict)),
    };
    let listed = left.iter().take(CODES_LISTED).map(|&code| shift.code(code));
    let mut fitting = Fitting {
        count: left.len() as u32,
        codes: listed.collect(),
        steps: None,
        best: None,
    };
    sink.draft(Analysis::Fitting(fitting.clone()));

    let mut steps = Reasoner::new(shape, &turns).ok()?.steps(&[]);
    steps.iter_mut().for_each(|step| shift.step(step));
    fitting.steps = Some(steps);
    sink.draft(Analysis::Fitting(fitting.clone()));

    hint::draft_and_think(desk, &Question::of_clues(shape, turns), sink, |best| {
        Analysis::Fitting(Fitting {
            best: Some(shift.best(best)),
            ..fitting.clone()
        })
    })
}

/// What is added to each digit.
#[derive(Clone, Copy)]
struct Shift(u8);

impl Shift {
    fn code(self, code: Code) -> Code {
        let digits: Vec<u8> = code.digits().map(|digit| (digit + self.0) % 10).collect();
        Code::new(&digits).unwrap_or(code)
    }

    fn best(self, mut best: BestGuess) -> BestGuess {
        if let Value::Code(guess) = &mut best.advice.guess {
            *guess = self.code(*guess);
        }
        let purpose = &mut best.purpose;
        let digits = [&mut purpose.tests, &mut purpose.places, &mut purpose.idle];
        (digits.into_iter().flatten()).for_each(|digit| *digit += self.0);
        best
    }

    fn step(self, step: &mut Step) {
        for fact in step
            .uses
            .iter_mut()
            .chain(&mut step.gives)
            .chain(&mut step.assumes)
        {
            *fact = fact.about(fact.digit() + self.0);
        }
        (step.counted.iter_mut().chain(&mut step.left)).for_each(|digit| *digit += self.0);
        if let Some(Count::Digit(digit)) = &mut step.count {
            *digit += self.0;
        }
        step.steps.iter_mut().for_each(|inner| self.step(inner));
    }
}
