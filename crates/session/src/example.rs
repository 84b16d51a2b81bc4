//! The worked example that shows what a bull and a cow are.

use hunch_rules::{Code, Shape};

/// With all ten digits, the example guesses 1234 rather than count from 0.
const OF_TEN: [u8; 10] = [7, 2, 1, 9, 8, 0, 6, 5, 4, 3];

/// A secret of `shape` and a guess at it, whose first digit is a cow and whose second is a bull.
pub fn secret_and_guess(shape: Shape) -> Option<[Code; 2]> {
    let (length, last) = (shape.length(), shape.digits() - 1);
    let hidden = |place: u8| place.min(last);
    let guessed = |place: u8| match (place, (last + 2).checked_sub(place)) {
        (0, _) => hidden(2),
        (1, _) => hidden(1),
        (_, Some(absent)) if absent >= length => absent,
        (2, _) => hidden(0),
        _ => hidden(place),
    };
    let code = |digit_at: &dyn Fn(u8) -> u8| {
        let named = |digit: u8| {
            if last == 9 {
                OF_TEN[usize::from(digit)]
            } else {
                digit
            }
        };
        Code::new(&Vec::from_iter((0..length).map(digit_at).map(named)))
    };
    Some([code(&hidden)?, code(&guessed)?])
}
