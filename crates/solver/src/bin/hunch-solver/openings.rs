//! Which positions the opening book holds.

use std::collections::{BTreeMap, BTreeSet};

use hunch_rules::{Answer, Board, Code, Position, Shape, Turn, Value};
use hunch_solver::book;

const BOARD: Board = Board::Codes(Shape::CLASSIC);
/// Search settles a smaller position at a glance.
const LEAST_SIZE: u32 = 40;
/// Openings that repeat a digit are many and seldom played, so only the slow ones are kept.
const LEAST_SIZE_AFTER_REPEAT: u32 = 200;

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
    let any_digits = Shape::new(4, 10, true).expect("this is a shape");
    let used = turns.iter().fold(0, |used, turn| match turn.guess {
        Value::Code(code) => used | code.digit_set(),
        Value::Number(_) => used,
    });
    let guesses = any_digits
        .secrets()
        .filter(|&guess| takes_new_digits_in_order(guess, used));
    for guess in guesses.map(Value::Code) {
        let any_answer = Answer::Score { bulls: 0, cows: 0 };
        let kind = [
            &turns[..],
            &[Turn {
                guess,
                answer: any_answer,
            }],
        ]
        .concat();
        let possible =
            || BOARD.check_secret(guess).is_ok() && BOARD.ruled_out_by(turns, guess).is_none();
        if strict && !possible() || !tried.insert(book::name(strict, &kind)) {
            continue;
        }
        let plain = kind
            .iter()
            .all(|turn| BOARD.check_secret(turn.guess).is_ok());
        let least = if plain {
            LEAST_SIZE
        } else {
            LEAST_SIZE_AFTER_REPEAT
        };
        for (answer, size) in position.split(guess) {
            if (least..position.count()).contains(&size) {
                turns.push(Turn { guess, answer });
                visit(strict, turns, found);
                turns.pop();
            }
        }
    }
}

/// Digits that no guess has `used` are all alike, so any guess is a renaming of such a one.
fn takes_new_digits_in_order(guess: Code, mut used: u16) -> bool {
    guess.digits().all(|digit| {
        let in_order = u32::from(digit) <= used.trailing_ones();
        used |= 1 << digit;
        in_order
    })
}
