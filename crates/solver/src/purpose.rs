use hunch_rules::{Answer, Position, Value};

use crate::Fact;
use crate::reason::Facts;

/// What a guess would find out.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Purpose {
    /// Whether it could be the secret.
    pub can_win: bool,
    /// How many different answers it can get.
    pub answers: u32,
    /// The most secrets that an answer other than a hit leaves.
    pub worst: u32,
    /// Its digits that may be in or out, in ascending order.
    pub tests: Vec<u8>,
    /// Its digits that are known to be in, and that it tries in a place where they may be.
    pub places: Vec<u8>,
    /// Its digits that are known to be out.
    pub idle: Vec<u8>,
}

impl Purpose {
    /// The purpose of `guess` in `position`.
    pub fn of(position: &Position, guess: Value) -> Self {
        let split = position.split(guess);
        let misses = split.iter().filter(|part| part.0 != Answer::Hit);
        let mut purpose = Self {
            can_win: split.iter().any(|part| part.0 == Answer::Hit),
            answers: split.len() as u32,
            worst: misses.fold(0, |worst, part| worst.max(part.1)),
            tests: Vec::new(),
            places: Vec::new(),
            idle: Vec::new(),
        };
        if let (Position::Codes(shape, left), Value::Code(guess)) = (position, guess) {
            let known = Facts::shared_by(*shape, left);
            for digit in (0..10).filter(|digit| guess.digit_set() >> digit & 1 == 1) {
                let open = |place: u8| {
                    guess.digit(place) == digit
                        && !known.has(Fact::At { digit, place })
                        && !known.has(Fact::NotAt { digit, place })
                };
                if digit >= shape.digits() || known.has(Fact::Out(digit)) {
                    purpose.idle.push(digit);
                } else if !known.has(Fact::In(digit)) {
                    purpose.tests.push(digit);
                } else if (0..guess.length()).any(open) {
                    purpose.places.push(digit);
                }
            }
        }
        purpose
    }
}
