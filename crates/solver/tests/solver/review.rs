use hunch_rules::{Answer, Board, Position, Range, Settings, Turn, Value};
use hunch_solver::{Coach, Contradiction, Effort};

use crate::support::*;

fn code(text: &str) -> Value {
    CLASSIC.board.read(text).unwrap()
}

#[test]
fn a_repeated_digit_can_beat_the_best() {
    let mut turns = turns("4730=0,2 0283=0,0 7496=2,1");
    let advice = exact(&mut Coach::new(), &CLASSIC, &turns);
    assert_eq!((advice.left, advice.total), (12, 27));

    let guess = code("7119");
    let mut cost = 12;
    for (answer, _) in Position::after(CLASSIC.board, &turns).split(guess) {
        let next = [&turns[..], &[Turn { guess, answer }]].concat();
        cost += exact(&mut Coach::new(), &CLASSIC, &next).total;
    }
    assert_eq!(cost, 25);

    let secret = Value::Code(codes_left(&CLASSIC, &turns)[0]);
    turns.push(Turn {
        guess,
        answer: CLASSIC.board.answer(guess, secret),
    });
    let last = review(&CLASSIC, &turns, secret, Effort::THOUGHT).moves[3];
    assert!(last.beat_best && last.exact);
    assert_eq!((last.lost, last.best), (0.0, advice.guess));
}

#[test]
fn the_coach_s_own_line_scores_100() {
    for settings in [CLASSIC, STRICT] {
        let perfect = review(&settings, &[], code("7408"), Effort::THOUGHT).perfect;
        assert_eq!(
            perfect.last(),
            Some(&Turn {
                guess: code("7408"),
                answer: Answer::Hit
            })
        );
        let review = review(&settings, &perfect, code("7408"), Effort::THOUGHT);
        assert!(review.exact && review.perfect_exact);
        assert_eq!(review.skill, 100);
        assert!(
            review
                .moves
                .iter()
                .map(|m| m.best)
                .eq(perfect.iter().map(|turn| turn.guess))
        );
    }
}

#[test]
fn the_guesses_taken_are_the_expected_plus_those_lost_less_the_luck() {
    let mut dice = Dice(4);
    for settings in [CLASSIC, STRICT, game(4, 6, true), game(3, 7, false)] {
        let start = exact(&mut Coach::new(), &settings, &[]);
        for _ in 0..15 {
            let (turns, secret) = dice.round(&settings);
            let review = review(&settings, &turns, secret, Effort::DEEP);
            assert!(review.exact && review.perfect_exact);
            for (index, step) in review.moves.iter().enumerate() {
                let left = |count: usize| Position::after(settings.board, &turns[..count]).count();
                assert_eq!((step.before, step.after), (left(index), left(index + 1)));
                assert_eq!(
                    step.ignored,
                    settings
                        .board
                        .ruled_out_by(&turns[..index], turns[index].guess)
                );
            }
            // A guess that is no code of the game can do better than losing nothing.
            if turns
                .iter()
                .all(|turn| settings.board.check_secret(turn.guess).is_ok())
            {
                let beyond: f64 = review.moves.iter().map(|step| step.lost - step.luck).sum();
                assert_close(
                    start.total as f64 / f64::from(start.left) + beyond,
                    turns.len() as f64,
                );
            }
        }
    }
}

#[test]
fn skill_does_not_depend_on_the_secret_and_luck_averages_out() {
    let (opening, guess) = (turns("0123=0,2 4567=1,1 1045=0,3"), code("8419"));
    let last_move = |secret| {
        let secret = Value::Code(secret);
        let turn = Turn {
            guess,
            answer: CLASSIC.board.answer(guess, secret),
        };
        review(
            &CLASSIC,
            &[&opening[..], &[turn]].concat(),
            secret,
            Effort::THOUGHT,
        )
        .moves[3]
    };
    let moves: Vec<_> = codes_left(&CLASSIC, &opening)
        .into_iter()
        .map(last_move)
        .collect();
    assert!(moves[0].lost > 0.0 && moves.iter().all(|step| step.lost == moves[0].lost));
    assert!(moves.iter().any(|step| step.luck > 0.0));
    assert_close(moves.iter().map(|step| step.luck).sum(), 0.0);
}

#[test]
fn a_round_of_500_repeats_loses_one_guess_for_each() {
    for (settings, turn, secret) in [
        (CLASSIC, "0123=0,1", "7408"),
        (game(6, 10, true), "001122=0,1", "987650"),
    ] {
        let secret = settings.board.read(secret).unwrap();
        let review = review(&settings, &turns(turn).repeat(500), secret, Effort::GLANCE);
        assert_eq!((review.moves.len(), review.skill), (500, 0));
        for step in &review.moves[1..] {
            assert_close(step.lost, 1.0);
            assert_close(step.luck, 0.0);
            assert_eq!(step.ignored, Some(0));
        }
    }
}

#[test]
fn a_secret_or_turns_that_do_not_fit_are_a_contradiction() {
    let ask = |settings: &Settings, text, secret| {
        Coach::new().review(settings, &turns(text), secret, Effort::GLANCE, &mut |_| {})
    };
    let numbers = Settings {
        board: Board::Numbers(Range::CLASSIC),
        ..CLASSIC
    };
    assert_eq!(ask(&CLASSIC, "0123=0,0", code("0456")), Err(Contradiction));
    assert_eq!(ask(&CLASSIC, "", code("1123")), Err(Contradiction));
    assert_eq!(ask(&CLASSIC, "012=0,0", code("4567")), Err(Contradiction));
    assert_eq!(ask(&CLASSIC, "", Value::Number(5)), Err(Contradiction));
    assert_eq!(
        ask(&numbers, "0123=0,0", Value::Number(5)),
        Err(Contradiction)
    );
}
