//! Plays the coach against every secret of five places of eight digits that may repeat, and prints
//! the guesses that it takes in all. `bench/search.mjs` runs it.

use hunch_rules::{Answer, Board, Settings, Shape, Turn};
use hunch_solver::{Coach, Effort};

fn main() {
    let shape = Shape::new(5, 8, true).expect("a game");
    let settings = Settings {
        board: Board::Codes(shape),
        budget: None,
        strict: false,
    };
    println!("{}", total(&mut Coach::new(), &settings, &[]));
}

/// The further guesses after `turns`, summed over the secrets left.
fn total(coach: &mut Coach, settings: &Settings, turns: &[Turn]) -> u32 {
    let advice = coach.advise(settings, turns, Effort::THOUGHT, &mut |_| {});
    let advice = advice.expect("some secret gave these answers");
    let mut guesses = advice.left;
    for &(answer, _) in advice.split.iter().filter(|part| part.0 != Answer::Hit) {
        let guess = advice.guess;
        guesses += total(
            coach,
            settings,
            &[turns, &[Turn { guess, answer }]].concat(),
        );
    }
    guesses
}
