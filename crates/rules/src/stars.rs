//! What luck and hints do to a win's stars, in every game.

/// Whether a win in so many guesses shows only luck.
pub fn is_luck(guesses: usize) -> bool {
    guesses <= 2
}

/// The stars of a win whose guesses `earned` so many. Luck or a hint leaves one.
pub fn kept(earned: u8, guesses: usize, hinted: bool) -> u8 {
    if hinted || is_luck(guesses) {
        1
    } else {
        earned
    }
}
