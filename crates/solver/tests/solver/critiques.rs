use hunch_rules::{Board, Position, Range, Settings, Turn, Value};
use hunch_solver::{Critique, Effort, Flaw, Habit, Purpose, Verdict};

use crate::support::*;

const NUMBERS: Settings = Settings {
    board: Board::Numbers(Range::CLASSIC),
    ..CLASSIC
};

fn critique(settings: &Settings, secret: &str, guesses: &str) -> Critique {
    let board = settings.board;
    let secret = board.read(secret).unwrap();
    let play = |guess| Turn {
        guess,
        answer: board.answer(guess, secret),
    };
    let turns: Vec<Turn> = guesses
        .split(' ')
        .map(|guess| play(board.read(guess).unwrap()))
        .collect();
    Critique::of(
        settings,
        &turns,
        &review(settings, &turns, secret, Effort::THOUGHT),
    )
}

#[test]
fn a_round_of_numbers_turns_on_its_worst_guess() {
    let critique = critique(&NUMBERS, "35", "50 2 70 35");
    let said: Vec<_> = critique
        .remarks
        .iter()
        .map(|remark| (remark.verdict, remark.flaw))
        .collect();
    assert_eq!(said[0], (Verdict::Best, None));
    assert_eq!(said[1], (Verdict::Weak, Some(Flaw::OffCentre)));
    assert_eq!(said[2], (Verdict::Wasted, Some(Flaw::ToldNothing)));
    assert_eq!(critique.turning.unwrap().index, 2);
}

#[test]
fn a_flawless_round_has_no_turning_point_and_no_habit() {
    let flawless = critique(&NUMBERS, "25", "50 25");
    assert_eq!(flawless.turning, None);
    assert_eq!(Habit::costliest(&[flawless]), None);
}

#[test]
fn the_habit_is_the_one_that_cost_most() {
    let critiques = [
        critique(&NUMBERS, "4", "1 2 3 4"),
        critique(&NUMBERS, "99", "100 99"),
        critique(&NUMBERS, "25", "50 60 25"),
    ];
    assert_eq!(Habit::costliest(&critiques), Some((Habit::NotHalving, 2)));
    let reused = critique(&CLASSIC, "5678", "0123 0124 5678");
    assert_eq!(reused.remarks[1].flaw, Some(Flaw::KnownOut(0)));
}

#[test]
fn a_guess_that_could_not_win_is_blamed_only_if_the_best_one_could() {
    let (mut dice, mut excused) = (Dice(6), 0);
    for _ in 0..40 {
        let (turns, secret) = dice.round(&CLASSIC);
        let review = review(&CLASSIC, &turns, secret, Effort::GLANCE);
        let critique = Critique::of(&CLASSIC, &turns, &review);
        for (index, (remark, step)) in critique.remarks.iter().zip(&review.moves).enumerate() {
            assert_eq!(remark.flaw.is_some(), step.loss() > 0.0);
            if CLASSIC
                .board
                .ruled_out_by(&turns[..index], step.best)
                .is_some()
            {
                assert!(!matches!(remark.flaw, Some(Flaw::RuledOut(_))));
                excused += usize::from(step.ignored.is_some() && remark.flaw.is_some());
            }
        }
    }
    assert!(excused > 0);
}

#[test]
fn a_purpose_sorts_the_digits_of_a_guess_by_what_is_known() {
    let position = Position::after(CLASSIC.board, &turns("1234=0,1 1235=0,2"));
    let guess: Value = CLASSIC.board.read("5467").unwrap();
    let Purpose {
        can_win,
        tests,
        places,
        idle,
        worst,
        ..
    } = Purpose::of(&position, guess);
    assert_eq!(
        (can_win, tests, places, idle),
        (false, vec![6, 7], vec![5], vec![4])
    );
    assert!(position.split(guess).iter().all(|part| part.1 <= worst));
}
