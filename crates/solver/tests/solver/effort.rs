//! What a limit on the work may change, and what it may not.

use hunch_rules::{Answer, Board, Position, Settings, Shape};
use hunch_solver::{Coach, Effort};

use crate::support::*;

#[test]
fn exact_advice_is_the_same_whatever_was_asked_and_cut_short_before() {
    let mut dice = Dice(5);
    let (mut proven, mut estimated) = (0, 0);
    for settings in [CLASSIC, STRICT, game(4, 6, true), game(5, 6, false)] {
        let mut used = Coach::without_book();
        for _ in 0..15 {
            let turns = dice.position(&settings, 200);
            let truth = exact(&mut Coach::without_book(), &settings, &turns);
            for millis in [0, 1, 2, 5, 25, 100_000] {
                let advice = advise(&mut used, &settings, &turns, Effort::millis(millis));
                assert!(!advice.exact || advice == truth, "{turns:?}");
                *if advice.exact {
                    &mut proven
                } else {
                    &mut estimated
                } += 1;
            }
        }
    }
    assert!(proven >= 60 && estimated >= 60);
}

#[test]
fn estimates_are_within_a_tenth_of_a_guess_on_average() {
    let mut dice = Dice(6);
    for settings in [
        CLASSIC,
        game(4, 7, true),
        game(3, 10, false),
        game(5, 6, false),
    ] {
        let (mut errors, mut solver) = (Vec::new(), Coach::new());
        for _ in 0..20 {
            let turns = dice.position(&settings, 700);
            let glance = advise(
                &mut Coach::without_book(),
                &settings,
                &turns,
                Effort::millis(5),
            );
            if !glance.exact {
                let truth = exact(&mut solver, &settings, &turns);
                errors.push(glance.total.abs_diff(truth.total) as f64 / f64::from(truth.left));
            }
        }
        assert!(
            errors.iter().sum::<f64>() < 0.1 * errors.len() as f64,
            "{settings:?} {errors:?}"
        );
    }
}

#[test]
fn every_shape_is_played_to_the_end_and_reviewed_with_little_or_no_work() {
    let mut dice = Dice(7);
    let sizes = Shape::LENGTHS.flat_map(|length| Shape::DIGITS.map(move |digits| (length, digits)));
    let shapes =
        sizes.flat_map(|(length, digits)| [false, true].map(|r| Shape::new(length, digits, r)));
    for shape in shapes.flatten() {
        for (strict, millis) in [(false, 0), (true, 0), (false, 25), (true, 25)] {
            let settings = Settings {
                board: Board::Codes(shape),
                budget: None,
                strict,
            };
            let (turns, secret) = dice.round(&settings);
            let review = review(&settings, &turns, secret, Effort::millis(millis));
            assert!(
                review
                    .moves
                    .iter()
                    .all(|step| step.lost >= 0.0 && step.luck.is_finite())
            );
            assert_eq!(review.perfect.last().unwrap().answer, Answer::Hit);
            assert!(
                review.perfect.len() <= 12,
                "{settings:?} {:?}",
                review.perfect
            );
            for (index, turn) in review.perfect.iter().enumerate() {
                assert!(settings.board.check_secret(turn.guess).is_ok());
                assert!(
                    !strict
                        || settings
                            .board
                            .ruled_out_by(&review.perfect[..index], turn.guess)
                            .is_none()
                );
            }
        }
    }
}

#[test]
fn an_estimated_review_tells_a_fair_opening_from_a_poor_one() {
    let settings = game(6, 10, false);
    let lost = |text| {
        let secret = settings.board.read("987650").unwrap();
        let step = review(&settings, &turns(text), secret, Effort::millis(200)).moves[0];
        assert!(!step.exact);
        step.lost
    };
    assert_eq!(lost("123456=1,1"), 0.0);
    assert!(lost("111111=0,0") > 0.3);
}

#[test]
fn the_largest_game_gets_an_estimate_and_rising_progress() {
    let (settings, mut shares) = (game(6, 10, true), Vec::new());
    let advice = Coach::new()
        .advise(&settings, &[], Effort::THOUGHT, &mut |share| {
            shares.push(share)
        })
        .unwrap();
    assert_eq!((advice.left, advice.exact), (1_000_000, false));
    assert_eq!(
        advice.split,
        Position::after(settings.board, &[]).split(advice.guess)
    );
    assert!(
        (5..=30).contains(&shares.len()) && shares.is_sorted(),
        "{shares:?}"
    );
    assert!(shares.iter().all(|share| (0.0..=1.0).contains(share)));
}

#[test]
fn one_coach_serves_one_game_after_another() {
    let mut coach = Coach::new();
    for (settings, total) in [
        (game(4, 6, true), 5_625),
        (game(4, 6, false), 1_446),
        (STRICT, 26_688),
        (CLASSIC, 26_274),
    ] {
        assert_eq!(exact(&mut coach, &settings, &[]).total, total);
    }
}
