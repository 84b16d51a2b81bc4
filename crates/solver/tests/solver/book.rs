use hunch_rules::{Answer, Position, Settings, Turn};
use hunch_solver::{Coach, Effort, book};

use crate::support::*;

/// The game, the turns, and the rest of the line.
fn read(line: &str) -> (Settings, Vec<Turn>, &str) {
    let (name, rest) = line.split_once(':').unwrap();
    match name.strip_prefix("--strict") {
        Some(name) => (STRICT, turns(name), rest),
        None => (CLASSIC, turns(name), rest),
    }
}

#[test]
fn a_seeded_sample_is_derived_again() {
    let lines: Vec<&str> = book::TEXT.lines().collect();
    let mut dice = Dice(2);
    for _ in 0..150 {
        let line = lines[dice.below(lines.len() as u32) as usize];
        let (settings, turns, written) = read(line);
        let advice = exact(&mut Coach::without_book(), &settings, &turns);
        assert_eq!(
            format!("{} {}", advice.guess, advice.total),
            written,
            "{line}"
        );
    }
}

#[test]
fn every_line_is_found_with_no_search() {
    let mut coach = Coach::new();
    for line in book::TEXT.lines() {
        let (settings, turns, written) = read(line);
        let advice = advise(&mut coach, &settings, &turns, Effort::millis(0));
        assert!(advice.exact, "{line}");
        assert_eq!(
            format!("{} {}", advice.guess, advice.total),
            written,
            "{line}"
        );
    }
}

#[test]
fn a_renamed_opening_gets_a_guess_that_costs_its_total() {
    let mut dice = Dice(3);
    for settings in [CLASSIC, STRICT] {
        let (mut coach, mut searcher) = (Coach::new(), Coach::without_book());
        for _ in 0..25 {
            let (mut turns, _) = dice.round(&settings);
            turns.truncate(2);
            let advice = advise(&mut coach, &settings, &turns, Effort::GLANCE);
            assert!(advice.exact, "{turns:?}");
            assert_eq!(advice.total, exact(&mut searcher, &settings, &turns).total);
            let mut cost = u64::from(advice.left);
            for (answer, _) in Position::after(settings.board, &turns).split(advice.guess) {
                if answer != Answer::Hit {
                    let next = [
                        &turns[..],
                        &[Turn {
                            guess: advice.guess,
                            answer,
                        }],
                    ]
                    .concat();
                    cost += exact(&mut searcher, &settings, &next).total;
                }
            }
            assert_eq!(cost, advice.total, "{turns:?}");
        }
    }
}

#[test]
fn turns_that_tell_nothing_do_not_leave_the_book() {
    let turns = turns("9876=0,1 9876=0,1 1239=0,1 9876=0,1");
    let advice = advise(&mut Coach::new(), &CLASSIC, &turns, Effort::millis(0));
    assert_eq!((advice.left, advice.exact), (378, true));
}
