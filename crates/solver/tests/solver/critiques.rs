use hunch_rules::{Board, Position, Range, Settings, Turn, Value};
use hunch_solver::{Critique, Effort, Flaw, Habit, Purpose, Taught, Verdict};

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
    assert_eq!(critique.turning, Some(2));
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
            assert_eq!(
                remark.flaw.is_some(),
                remark.verdict >= Verdict::Fair && remark.taught.is_none()
            );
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
fn a_move_that_a_lesson_teaches_keeps_its_verdict_and_has_no_flaw() {
    let (three, pegs) = (game(3, 10, false), game(4, 6, true));
    let (mut dice, mut poor) = (Dice(28), 0);
    for (settings, opening) in [
        (three, ["123", "456"]),
        (CLASSIC, ["1234", "5678"]),
        (pegs, ["0011", "2233"]),
    ] {
        for _ in 0..20 {
            let (board, mut turns) = (settings.board, Vec::<Turn>::new());
            let secret = board.nth(dice.below(board.count()));
            while turns.last().is_none_or(|turn| turn.guess != secret) {
                let left = codes_left(&settings, &turns);
                let fitting = Value::Code(left[dice.below(left.len() as u32) as usize]);
                let guess = opening
                    .get(turns.len())
                    .map_or(fitting, |guess| board.read(guess).unwrap());
                let answer = board.answer(guess, secret);
                turns.push(Turn { guess, answer });
            }
            let critique = Critique::of(
                &settings,
                &turns,
                &review(&settings, &turns, secret, Effort::GLANCE),
            );
            assert!(critique.costs.is_empty());
            for remark in &critique.remarks {
                assert!(
                    remark.taught.is_some() && remark.flaw.is_none(),
                    "{turns:?}"
                );
                poor += usize::from(remark.verdict >= Verdict::Fair);
            }
        }
    }
    assert!(poor > 0);
    let taught = |guesses| critique(&pegs, "5545", guesses).remarks[1].taught;
    assert_eq!(
        ["0011 2233", "0011 1122", "0011 2223"].map(taught),
        [Some(Taught::Opening), None, Some(Taught::Fitting)]
    );
}

#[test]
fn a_guess_that_only_keeps_a_slim_chance_is_a_long_shot() {
    let verdicts = |budget, guesses| {
        let settings = Settings {
            budget: Some(budget),
            ..NUMBERS
        };
        Vec::from_iter(
            critique(&settings, "35", guesses)
                .remarks
                .iter()
                .map(|remark| remark.verdict),
        )
    };
    assert_eq!(verdicts(2, "14 90"), [Verdict::LongShot; 2]);
    assert_eq!(verdicts(6, "50 25"), [Verdict::Best; 2]);
}

#[test]
fn hint_is_promised_to_show_only_what_it_reaches() {
    let reused = critique(&CLASSIC, "5980", "1234 5678 1290 5809 5980");
    assert_eq!((reused.turning, reused.hint_shows_why), (Some(2), true));
    // No step speaks of a digit that the game does not have.
    let foreign = critique(&game(4, 6, false), "0123", "9876 0123");
    assert_eq!((foreign.turning, foreign.hint_shows_why), (Some(0), false));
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
