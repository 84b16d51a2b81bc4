use std::collections::BTreeMap;

use hunch_rules::{Answer, Board, Code, Settings, Shape, Turn, Value};
use hunch_solver::{Coach, Effort};

use crate::support::*;

/// A search with no bounds for the most secrets that can be found in time.
struct Plain {
    shape: Shape,
    strict: bool,
    known: BTreeMap<(Vec<Code>, u8), usize>,
}

impl Plain {
    fn found(&mut self, secrets: &[Code], guesses: u8) -> usize {
        if guesses <= 1 || secrets.len() == 1 {
            return guesses.min(1).into();
        }
        let key = (secrets.to_vec(), guesses);
        if let Some(&found) = self.known.get(&key) {
            return found;
        }
        let pool = if self.strict {
            secrets.to_vec()
        } else {
            self.shape.secrets().collect()
        };
        let found = pool
            .into_iter()
            .map(|guess| self.found_by(secrets, guess, guesses));
        let found = found.max().unwrap();
        self.known.insert(key, found);
        found
    }

    fn found_by(&mut self, secrets: &[Code], guess: Code, guesses: u8) -> usize {
        let mut parts = BTreeMap::<Answer, Vec<Code>>::new();
        for &secret in secrets {
            parts
                .entry(self.shape.score(guess, secret))
                .or_default()
                .push(secret);
        }
        let hit = parts.remove(&Answer::Hit).map_or(0, |_| 1);
        hit + parts
            .values()
            .map(|part| self.found(part, guesses - 1))
            .sum::<usize>()
    }
}

fn with_guesses_left(settings: Settings, turns: &[Turn], guesses: u8) -> Settings {
    let budget = Some(turns.len() as u8 + guesses);
    Settings { budget, ..settings }
}

#[test]
fn the_chance_with_up_to_three_guesses_left_agrees_with_a_plain_search() {
    let (mut dice, mut short) = (Dice(8), [0; 3]);
    let strict = Settings {
        strict: true,
        ..game(4, 7, false)
    };
    for (settings, most, positions) in [
        (game(3, 6, false), 120, 12),
        (game(3, 5, true), 125, 12),
        (game(4, 6, false), 40, 8),
        (game(5, 3, true), 60, 8),
        (strict, 300, 12),
        (CLASSIC, 9, 3),
    ] {
        let Board::Codes(shape) = settings.board else {
            unreachable!()
        };
        let (strict, known) = (settings.strict, BTreeMap::new());
        let (mut plain, mut coach) = (
            Plain {
                shape,
                strict,
                known,
            },
            Coach::new(),
        );
        for _ in 0..positions {
            let most = most / 3 + dice.below(most * 2 / 3 + 2);
            let turns = dice.position(&settings, most as usize);
            let secrets = codes_left(&settings, &turns);
            let total = exact(&mut coach, &settings, &turns).total;
            for guesses in 1..=3 {
                let settings = with_guesses_left(settings, &turns, guesses);
                let advice = exact(&mut coach, &settings, &turns);
                let Value::Code(guess) = advice.guess else {
                    unreachable!()
                };
                let (found, size) = (plain.found(&secrets, guesses), secrets.len());
                assert_close(advice.win_chance.unwrap_or(1.0), found as f64 / size as f64);
                assert_eq!(advice.win_chance.is_some(), found < size);
                assert_eq!(plain.found_by(&secrets, guess, guesses), found);
                assert_eq!(advice.total, total);
                short[usize::from(guesses) - 1] += usize::from(found < size);

                let played = secrets[dice.below(size as u32) as usize];
                let answer = shape.score(played, secrets[0]);
                let all = [
                    &turns[..],
                    &[Turn {
                        guess: Value::Code(played),
                        answer,
                    }],
                ]
                .concat();
                let review = coach.review(
                    &settings,
                    &all,
                    Value::Code(secrets[0]),
                    Effort::millis(200),
                    &mut |_| {},
                );
                let last = review.unwrap().moves[turns.len()];
                let lost = found - plain.found_by(&secrets, played, guesses);
                assert!(last.exact);
                assert_close(last.chance_lost, lost as f64 / size as f64);
            }
        }
    }
    assert!(short.iter().all(|&count| count >= 10), "{short:?}");
}

#[test]
fn the_last_guess_is_one_that_can_win() {
    let settings = Settings {
        budget: Some(8),
        ..CLASSIC
    };
    let (board, secret) = (CLASSIC.board, CLASSIC.board.read("6852").unwrap());
    let play = |guess| Turn {
        guess,
        answer: board.answer(guess, secret),
    };
    let guesses = "1234 1834 1824 9824 9864 9164 9184 2056".split(' ');
    let turns: Vec<Turn> = guesses
        .map(|guess| play(board.read(guess).unwrap()))
        .collect();

    let advice = exact(&mut Coach::new(), &settings, &turns[..7]);
    assert_eq!(board.ruled_out_by(&turns[..7], advice.guess), None);
    assert_close(advice.win_chance.unwrap(), 1.0 / f64::from(advice.left));

    let moves = |last| {
        review(
            &settings,
            &[&turns[..7], &[last]].concat(),
            secret,
            Effort::GLANCE,
        )
        .moves
    };
    assert_close(moves(turns[7])[7].chance_lost, 1.0 / f64::from(advice.left));
    assert_eq!(moves(play(advice.guess))[7].loss(), 0.0);
}

#[test]
fn a_daily_s_budget_is_proven_ample_at_a_glance() {
    let settings = Settings {
        budget: Some(8),
        ..CLASSIC
    };
    for text in ["", "0123=0,1", "0123=0,1 1456=0,1"] {
        let advice = advise(&mut Coach::new(), &settings, &turns(text), Effort::GLANCE);
        assert_eq!(advice, exact(&mut Coach::new(), &CLASSIC, &turns(text)));
    }
}

#[test]
fn a_chance_beyond_the_effort_is_a_labelled_estimate_near_the_truth() {
    let settings = Settings {
        budget: Some(4),
        ..game(3, 9, false)
    };
    let truth = exact(&mut Coach::new(), &settings, &[]).win_chance.unwrap();
    let estimate = advise(&mut Coach::new(), &settings, &[], Effort::millis(1));
    assert!(!estimate.exact && (estimate.win_chance.unwrap() - truth).abs() < 0.1);

    let large = Settings {
        budget: Some(5),
        ..game(6, 10, false)
    };
    let estimate = advise(&mut Coach::new(), &large, &[], Effort::GLANCE);
    assert!(!estimate.exact && estimate.win_chance.unwrap() < 0.5);
}
