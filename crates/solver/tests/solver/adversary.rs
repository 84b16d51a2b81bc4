use std::collections::BTreeSet;

use hunch_rules::{Board, Host, Move, Position, Range, Round, Settings, Status, Turn, Value};
use hunch_solver::{Advice, Coach, Effort, Review};

use crate::support::*;

fn numbers(budget: Option<u8>) -> Settings {
    let board = Board::Numbers(Range::CLASSIC);
    Settings {
        board,
        budget,
        strict: false,
    }
}

fn play(settings: Settings, guesses: impl IntoIterator<Item = Value>) -> Round {
    let mut round = Round::new(settings, Host::Adversary);
    (guesses.into_iter()).for_each(|guess| round.apply(Move::Guess(guess)).unwrap());
    round
}

fn advice(settings: &Settings, turns: &[Turn], effort: Effort) -> Advice {
    (Coach::new().advise_against_adversary(settings, turns, effort, &mut |_| {})).unwrap()
}

fn reviewed(round: &Round, effort: Effort) -> Review {
    let (settings, turns) = (round.settings(), round.turns());
    (Coach::new().review_against_adversary(&settings, turns, effort, &mut |_| {})).unwrap()
}

/// The length of a shortest line, by trying every guess in every position, breadth first.
fn shortest(settings: &Settings, turns: &[Turn]) -> u64 {
    let Board::Codes(shape) = settings.board else {
        unreachable!()
    };
    let mut reached = BTreeSet::from([codes_left(settings, turns)]);
    for length in 1.. {
        if reached.iter().any(|secrets| secrets.len() == 1) {
            return length;
        }
        for secrets in std::mem::take(&mut reached) {
            let pool = if settings.strict {
                secrets.clone()
            } else {
                shape.secrets().collect()
            };
            for guess in pool.into_iter().map(Value::Code) {
                let mut position = Position::Codes(shape, secrets.clone());
                let answer = position.dodge(guess).unwrap();
                position.narrow(Turn { guess, answer });
                if let Position::Codes(_, left) = position {
                    reached.insert(left);
                }
            }
        }
    }
    unreachable!()
}

#[test]
fn a_hundred_numbers_take_seven_guesses_and_six_have_no_chance() {
    let round = play(
        numbers(Some(10)),
        [51, 25, 38, 44, 47, 49, 50].map(Value::Number),
    );
    let review = reviewed(&round, Effort::GLANCE);
    assert_eq!(
        (round.status(), review.perfect.len(), review.skill),
        (Status::Won, 7, 100)
    );
    assert!(review.moves.iter().all(|step| step.luck == 0.0));

    assert_eq!(
        advice(&numbers(Some(6)), &[], Effort::GLANCE).win_chance,
        Some(0.0)
    );
    let enough = advice(&numbers(Some(7)), &[], Effort::GLANCE);
    assert_eq!(
        (enough.win_chance, enough.equally_good),
        (None, Range::new(37, 64))
    );
    for (guess, lost) in [(36, 1.0), (37, 0.0), (64, 0.0), (65, 1.0)] {
        let step = reviewed(
            &play(numbers(Some(7)), [Value::Number(guess)]),
            Effort::GLANCE,
        )
        .moves[0];
        assert_eq!((step.lost, step.chance_lost), (lost, lost));
    }
}

#[test]
fn the_line_for_codes_is_a_shortest_one() {
    let mut dice = Dice(3);
    let strict = Settings {
        strict: true,
        ..game(4, 6, false)
    };
    for settings in [
        game(3, 5, false),
        game(3, 6, false),
        game(3, 4, true),
        strict,
    ] {
        for most in [64, 30, 12, 5] {
            let turns = dice.position(&settings, most);
            let advice = advice(&settings, &turns, Effort::UNLIMITED);
            assert!(advice.exact);
            assert_eq!(
                advice.total,
                u64::from(advice.left) * shortest(&settings, &turns)
            );
        }
    }
}

#[test]
fn perfect_play_wins_as_shown_and_the_guesses_lost_are_those_beyond_it() {
    for settings in [game(3, 6, false), CLASSIC, game(5, 10, false)] {
        let mut round = Round::new(settings, Host::Adversary);
        while round.status() != Status::Won {
            let guess = Value::Code(codes_left(&settings, round.turns())[0]);
            round.apply(Move::Guess(guess)).unwrap();
        }
        let review = reviewed(&round, Effort::millis(100));
        let replayed = play(settings, review.perfect.iter().map(|turn| turn.guess));
        assert_eq!(
            (replayed.status(), replayed.turns()),
            (Status::Won, &review.perfect[..])
        );
        let lost: f64 = review.moves.iter().map(|step| step.lost).sum();
        assert_close(lost, (round.turns().len() - review.perfect.len()) as f64);
    }
}
