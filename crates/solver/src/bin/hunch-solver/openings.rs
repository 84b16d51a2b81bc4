//! Which positions the opening book holds.

use std::collections::{BTreeMap, BTreeSet};

use hunch_rules::{Answer, Board, Position, Shape, Turn, Value};
use hunch_solver::book;

const BOARD: Board = Board::Codes(Shape::CLASSIC);
/// Search settles a smaller position at a glance.
const LEAST_SIZE: u32 = 40;

/// The names of the book's positions with their sizes, smallest first.
pub fn all() -> Vec<(u32, String)> {
    let mut found = BTreeMap::new();
    for strict in [false, true] {
        visit(strict, &mut Vec::new(), &mut found);
    }
    let mut openings: Vec<_> = found.into_iter().map(|(name, size)| (size, name)).collect();
    openings.sort();
    openings
}

fn visit(strict: bool, turns: &mut Vec<Turn>, found: &mut BTreeMap<String, u32>) {
    let position = Position::after(BOARD, turns);
    let Some(name) = book::name(strict, turns) else {
        return;
    };
    if found.insert(name, position.count()).is_some() || turns.len() == 2 {
        return;
    }
    let mut tried = BTreeSet::new();
    for guess in Shape::CLASSIC.secrets().map(Value::Code) {
        let any_answer = Answer::Score { bulls: 0, cows: 0 };
        let kind = [
            &turns[..],
            &[Turn {
                guess,
                answer: any_answer,
            }],
        ]
        .concat();
        if strict && BOARD.ruled_out_by(turns, guess).is_some()
            || !tried.insert(book::name(strict, &kind))
        {
            continue;
        }
        for (answer, size) in position.split(guess) {
            if (LEAST_SIZE..position.count()).contains(&size) {
                turns.push(Turn { guess, answer });
                visit(strict, turns, found);
                turns.pop();
            }
        }
    }
}
