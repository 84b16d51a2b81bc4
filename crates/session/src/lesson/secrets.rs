//! The secrets that a board still allows, and what they show.

use hunch_formats::Note;
use hunch_rules::{Answer, Board, Code, Turn, Value};

use super::Task;

/// Every secret that agrees with `notes` and with `turns`.
pub fn secrets(task: &Task, turns: &[Turn], notes: &[Note]) -> Vec<Value> {
    let mut all: Vec<Value> = match task.board() {
        Board::Numbers(range) => (range.min()..=range.max()).map(Value::Number).collect(),
        Board::Codes(shape) => shape.secrets().map(Value::Code).collect(),
    };
    all.retain(|&secret| {
        notes.iter().all(|&note| holds(note, secret)) && task.allows(turns, secret)
    });
    all
}

/// Those of `guesses` that leave fewest numbers at worst.
pub fn fewest(task: &Task, turns: &[Turn], guesses: Vec<Value>) -> Vec<Value> {
    let left = secrets(task, turns, &[]);
    let sizes = Vec::from_iter(
        guesses
            .iter()
            .map(|&guess| worst(task, turns, &left, guess).0),
    );
    let least = sizes.iter().min();
    let best = guesses
        .into_iter()
        .zip(&sizes)
        .filter(|pair| Some(pair.1) == least);
    best.map(|pair| pair.0).collect()
}

pub fn worst(task: &Task, turns: &[Turn], left: &[Value], guess: Value) -> (usize, Answer) {
    let after = |answer: Answer| {
        let turns = [&[Turn { guess, answer }], turns].concat();
        let count = left.iter().filter(|&&it| task.allows(&turns, it)).count();
        (count, answer)
    };
    after(Answer::Low).max(after(Answer::High))
}

pub fn holds(note: Note, secret: Value) -> bool {
    code(secret).is_some_and(|secret| note.holds(secret))
}

pub fn code(value: Value) -> Option<Code> {
    match value {
        Value::Code(code) => Some(code),
        Value::Number(_) => None,
    }
}

/// The digits that are plainly in or out, reading `turns` once from the top.
pub fn plain_notes(task: &Task, turns: &[Turn]) -> Vec<Note> {
    let Board::Codes(shape) = task.board() else {
        return Vec::new();
    };
    let mut notes = Vec::new();
    for &turn in turns {
        let left = secrets(task, &[turn], &notes);
        let all = (0..shape.digits()).flat_map(|digit| [Note::In(digit), Note::Out(digit)]);
        notes = (all.filter(|&note| left.iter().all(|&secret| holds(note, secret)))).collect();
    }
    notes
}
