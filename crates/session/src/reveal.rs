//! What a played row shows once its secret is known.

use hunch_rules::{Code, Shape};

use crate::Look;

/// By place. A bull is `Here` and a cow `Elsewhere`, so the marks add up to the row's answer. A copy of
/// a digit that the secret has no more of counted for nothing, and stays `Open`.
pub fn revealed(shape: Shape, guess: Code, secret: Code) -> Vec<Look> {
    let pairs = || guess.digits().zip(secret.digits());
    let mut unmatched = [0u8; 10];
    for (_, hidden) in pairs().filter(|(guessed, hidden)| guessed != hidden) {
        unmatched[usize::from(hidden)] += 1;
    }
    let look = |(guessed, hidden): (u8, u8)| {
        let left = &mut unmatched[usize::from(guessed)];
        match secret.digits().any(|digit| digit == guessed) {
            _ if guessed == hidden => Look::Here,
            false => Look::Out,
            true if !shape.repeats() => Look::Elsewhere,
            true if *left == 0 => Look::Open,
            true => {
                *left -= 1;
                Look::Elsewhere
            }
        }
    };
    pairs().map(look).collect()
}
