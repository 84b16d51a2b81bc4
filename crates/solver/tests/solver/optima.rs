use hunch_rules::{Board, Range, Settings};
use hunch_solver::{Coach, Effort};

use crate::support::*;

fn sum_and_most(guesses: Vec<usize>) -> (usize, usize) {
    (guesses.iter().sum(), guesses.into_iter().max().unwrap())
}

#[test]
fn one_to_a_hundred_takes_580_guesses_and_at_most_7() {
    let settings = Settings {
        board: Board::Numbers(Range::CLASSIC),
        ..CLASSIC
    };
    assert_eq!(sum_and_most(play_every_secret(&settings)), (580, 7));
}

#[test]
fn the_classic_game_takes_26274_guesses_and_at_most_7() {
    assert_eq!(sum_and_most(play_every_secret(&CLASSIC)), (26_274, 7));
}

#[test]
fn strict_play_takes_26688_guesses() {
    assert_eq!(sum_and_most(play_every_secret(&STRICT)).0, 26_688);
}

#[test]
fn mastermind_takes_5625_guesses() {
    assert_eq!(sum_and_most(play_every_secret(&game(4, 6, true))).0, 5_625);
}

/// The totals of "Optimal strategy" at supermastermind.github.io, which guesses only possible secrets.
#[test]
fn strict_play_with_repeats_takes_the_published_totals() {
    for (length, digits, total) in [(3, 5, 455), (4, 6, 5_660)] {
        let settings = Settings {
            strict: true,
            ..game(length, digits, true)
        };
        assert_eq!(sum_and_most(play_every_secret(&settings)).0, total);
    }
}

#[test]
fn at_four_of_six_every_hint_and_review_is_exact() {
    let mut dice = Dice(46);
    for budget in [None, Some(10)] {
        let settings = Settings {
            budget,
            ..game(4, 6, true)
        };
        for _ in 0..12 {
            let (mut turns, secret) = dice.round(&settings);
            turns.truncate(10);
            for played in 0..turns.len() {
                let advice = advise(
                    &mut Coach::new(),
                    &settings,
                    &turns[..played],
                    Effort::millis(250),
                );
                assert!(advice.exact, "{played} of {turns:?}");
            }
            let review = review(&settings, &turns, secret, Effort::THOUGHT);
            assert!(review.exact && review.perfect_exact, "{turns:?}");
        }
    }
}

#[test]
fn search_alone_reaches_the_known_optima() {
    for (settings, left, total) in [
        (game(3, 10, false), 720, 3_575),
        (game(4, 6, false), 360, 1_446),
        (game(4, 7, false), 840, 3_639),
        (game(4, 8, false), 1_680, 7_817),
        (game(3, 9, true), 729, 3_596),
        (game(4, 6, true), 1_296, 5_625),
        (game(4, 7, true), 2_401, 11_228),
        (CLASSIC, 5_040, 26_274),
        (STRICT, 5_040, 26_688),
    ] {
        let advice = exact(&mut Coach::without_book(), &settings, &[]);
        assert_eq!((advice.left, advice.total), (left, total), "{settings:?}");
    }
}
