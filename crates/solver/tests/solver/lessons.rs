use hunch_rules::{Board, Position, Range, Settings, Turn, Value};
use hunch_solver::{Effort, Fact, Flaw, Habit, Lesson, Purpose, Word};

use crate::support::*;

const NUMBERS: Settings = Settings {
    board: Board::Numbers(Range::CLASSIC),
    ..CLASSIC
};

fn lesson(settings: &Settings, secret: &str, guesses: &str) -> Lesson {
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
    Lesson::of(
        settings,
        &turns,
        &review(settings, &turns, secret, Effort::THOUGHT),
    )
}

#[test]
fn a_round_of_numbers_turns_on_its_worst_guess() {
    let lesson = lesson(&NUMBERS, "35", "50 2 70 35");
    let said: Vec<_> = lesson
        .remarks
        .iter()
        .map(|remark| (remark.word, remark.flaw))
        .collect();
    assert_eq!(said[0], (Word::Best, None));
    assert_eq!(said[1], (Word::Weak, Some(Flaw::OffCentre)));
    assert_eq!(said[2], (Word::Wasted, Some(Flaw::ToldNothing)));
    let turning = lesson.turning.unwrap();
    assert_eq!(
        (turning.index, turning.known),
        (2, vec![Fact::Between(Range::new(3, 49).unwrap())])
    );
}

#[test]
fn a_flawless_round_has_no_turning_point_and_no_habit() {
    let flawless = lesson(&NUMBERS, "25", "50 25");
    assert_eq!(flawless.turning, None);
    assert_eq!(Habit::costliest(&[flawless]), None);
}

#[test]
fn the_habit_is_the_one_that_cost_most() {
    let lessons = [
        lesson(&NUMBERS, "4", "1 2 3 4"),
        lesson(&NUMBERS, "99", "100 99"),
        lesson(&NUMBERS, "25", "50 60 25"),
    ];
    assert_eq!(Habit::costliest(&lessons), Some((Habit::NotHalving, 2)));
    let reused = lesson(&CLASSIC, "5678", "0123 0124 5678");
    assert_eq!(reused.remarks[1].flaw, Some(Flaw::KnownOut(0)));
}

#[test]
fn a_guess_that_could_not_win_is_blamed_only_if_the_best_one_could() {
    let (mut dice, mut excused) = (Dice(6), 0);
    for _ in 0..40 {
        let (turns, secret) = dice.round(&CLASSIC);
        let review = review(&CLASSIC, &turns, secret, Effort::GLANCE);
        let lesson = Lesson::of(&CLASSIC, &turns, &review);
        for (index, (remark, step)) in lesson.remarks.iter().zip(&review.moves).enumerate() {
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
