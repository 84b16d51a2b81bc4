//! A worksheet's key, checked against every code.

use hunch_protocol::coach::Fact;
use hunch_protocol::paper::{DealSheet, SolveSheet};
use hunch_protocol::{Ask, Heard};
use hunch_rules::{Board, Shape, Value};
use hunch_workers::coach::{Desk, serve};

fn ask<Request: Ask>(request: Request) -> Request::Reply {
    let mut last = None;
    serve(&mut Desk::default(), &request.encode(), &mut |bytes| {
        last = Heard::decode(&bytes)
    });
    match last {
        Some(Heard::Reply(reply)) => reply,
        _ => panic!("{} failed", Request::NAME),
    }
}

#[test]
fn each_step_of_a_key_rests_on_those_before_and_the_last_leaves_the_answer() {
    for level in 1..=7 {
        let puzzles = ask(DealSheet(level, 2026));
        let key = ask(SolveSheet(puzzles.clone()));
        assert_eq!((puzzles.len(), key.len()), (6, 6));
        for (clues, solution) in puzzles.iter().zip(key) {
            let shape = Shape::new(solution.answer.length(), 10, false).unwrap();
            let turns = Vec::from_iter(clues.iter().map(|clue| clue.turn()));
            let answer = Value::Code(solution.answer);
            assert_eq!(Board::Codes(shape).ruled_out_by(&turns, answer), None);
            let mut left = Vec::from_iter(shape.secrets());
            for step in solution.steps {
                let is_known = |&fact: &Fact| left.iter().all(|&code| fact.holds(code));
                assert!(step.uses.iter().all(is_known), "{clues:?}: {step:?}");
                left.retain(|&code| step.gives.iter().all(|&fact| fact.holds(code)));
            }
            assert_eq!(left, [solution.answer], "{clues:?}");
        }
    }
}
