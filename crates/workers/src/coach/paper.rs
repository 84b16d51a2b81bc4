//! Deals a worksheet, and finds a short way to each of its answers.

use hunch_formats::clues::Clue;
use hunch_formats::together::WorksheetLink;
use hunch_protocol::paper::{DealSheet, Solution, SolveSheet, is_plain};
use hunch_rules::{Board, Position, Shape, Value};
use hunch_solver::{Fact, Puzzle, Reasoner, Step};

pub fn deal(DealSheet(level, seed): DealSheet) -> Option<Vec<Vec<Clue>>> {
    let puzzle = |number: u64| {
        let clues = Puzzle::deal(level, number << 32 | u64::from(seed))?.clues;
        clues.into_iter().map(Clue::of).collect()
    };
    (0..WorksheetLink::PUZZLES as u64).map(puzzle).collect()
}

pub fn solve(SolveSheet(puzzles): SolveSheet) -> Option<Vec<Solution>> {
    puzzles.iter().map(|clues| solution(clues)).collect()
}

fn solution(clues: &[Clue]) -> Option<Solution> {
    let shape = Shape::new(clues.first()?.guess.length(), 10, false).ok()?;
    let turns = Vec::from_iter(clues.iter().map(|clue| clue.turn()));
    let Value::Code(answer) = Position::after(Board::Codes(shape), &turns).middle()? else {
        return None;
    };
    let steps = Reasoner::new(shape, &turns).ok()?.steps(&[]);
    let places = (0..).zip(answer.digits());
    let goals = places.map(|(place, digit)| Fact::At { digit, place });
    let steps = leading_to(goals.collect(), steps);
    Some(Solution { answer, steps })
}

/// Works back from the `wanted` facts, each to the first step that shows it.
fn leading_to(mut wanted: Vec<Fact>, mut steps: Vec<Step>) -> Vec<Step> {
    let mut kept = Vec::new();
    while let Some(mut step) = steps.pop() {
        let earlier = steps.iter().flat_map(|step| &step.gives);
        let is_new = |fact: Fact| !earlier.clone().any(|&given| implies(given, fact));
        let is_used = |&given: &Fact| wanted.iter().any(|&it| implies(given, it) && is_new(it));
        let used = Vec::from_iter(step.gives.iter().copied().filter(is_used));
        if !used.is_empty() {
            wanted.extend(&step.uses);
            if is_plain(&step) {
                step.gives = used;
            }
            kept.insert(0, step);
        }
    }
    kept
}

/// In a code without repeats.
fn implies(given: Fact, fact: Fact) -> bool {
    match (given, fact) {
        (Fact::At { digit, .. }, Fact::In(other)) => digit == other,
        (Fact::Out(out), Fact::NotAt { digit, .. }) => digit == out,
        (
            Fact::At { digit, place },
            Fact::NotAt {
                digit: other,
                place: there,
            },
        ) => (digit == other) != (place == there),
        _ => given == fact,
    }
}
