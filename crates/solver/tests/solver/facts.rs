use hunch_rules::{Answer, Board, Code, Range, Settings, Turn, Value};
use hunch_solver::{Fact, deduce};

use crate::support::*;

fn holds(fact: Fact, code: Code) -> bool {
    match fact {
        Fact::In(digit) => code.digits().any(|d| d == digit),
        Fact::Out(digit) => code.digits().all(|d| d != digit),
        Fact::At { digit, place } => code.digit(place) == digit,
        Fact::NotAt { digit, place } => code.digit(place) != digit,
        Fact::Between(_) => false,
    }
}

fn every_fact(length: u8) -> Vec<Fact> {
    let placed = |digit| {
        (0..length).flat_map(move |place| [Fact::At { digit, place }, Fact::NotAt { digit, place }])
    };
    (0..10)
        .flat_map(|digit| placed(digit).chain([Fact::In(digit), Fact::Out(digit)]))
        .collect()
}

#[test]
fn facts_are_true_complete_and_not_implied_by_another() {
    let mut dice = Dice(8);
    for settings in [
        CLASSIC,
        game(4, 6, true),
        game(3, 4, true),
        game(5, 5, false),
    ] {
        let all = codes_left(&settings, &[]);
        let fitting = |facts: &[Fact]| -> Vec<Code> {
            all.iter()
                .copied()
                .filter(|&code| facts.iter().all(|&fact| holds(fact, code)))
                .collect()
        };
        let shared = |fact, codes: &[Code]| codes.iter().all(|&code| holds(fact, code));
        for _ in 0..25 {
            let (turns, _) = dice.round(&settings);
            for turns in (0..=turns.len()).map(|count| &turns[..count]) {
                let (facts, left) = (deduce(&settings, turns), codes_left(&settings, turns));
                let implied = fitting(&facts);
                for fact in every_fact(left[0].length()) {
                    assert_eq!(
                        shared(fact, &left),
                        shared(fact, &implied),
                        "{fact:?} {turns:?}"
                    );
                }
                for &fact in &facts {
                    let codes = fitting(&[fact]);
                    assert!(
                        facts
                            .iter()
                            .all(|&other| other == fact || !shared(other, &codes)),
                        "{facts:?}"
                    );
                }
            }
        }
    }
}

#[test]
fn the_most_telling_facts_come_first() {
    let facts = deduce(&CLASSIC, &turns("0123=0,0 4012=1,0 0512=0,1"));
    let expected = [Fact::At { digit: 4, place: 0 }, Fact::In(5)]
        .into_iter()
        .chain([0, 1, 2, 3].map(Fact::Out));
    assert_eq!(
        facts,
        expected
            .chain([Fact::NotAt { digit: 5, place: 1 }])
            .collect::<Vec<_>>()
    );
}

#[test]
fn numbers_lie_in_a_range_and_contradictions_give_nothing() {
    let settings = Settings {
        board: Board::Numbers(Range::CLASSIC),
        ..CLASSIC
    };
    let low = |guess| {
        [Turn {
            guess: Value::Number(guess),
            answer: Answer::Low,
        }]
    };
    assert_eq!(
        deduce(&settings, &low(50)),
        [Fact::Between(Range::new(51, 100).unwrap())]
    );
    assert_eq!(deduce(&settings, &low(100)), []);
    assert_eq!(deduce(&CLASSIC, &turns("0123=3,1")), []);
}
