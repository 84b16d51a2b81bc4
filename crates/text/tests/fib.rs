//! What One Fib's coach says.

use hunch_rules::fib::{Host, Position, Round, Search};
use hunch_rules::{Answer, Range, Turn, Value};
use hunch_text::{Catalogue, English, fib};

#[test]
fn a_hint_that_aims_off_centre_counts_to_its_guess() {
    let turn = |guess, answer| Turn {
        guess: Value::Number(guess),
        answer,
    };
    let turns = [
        turn(50, Answer::Low),
        turn(75, Answer::High),
        turn(62, Answer::High),
    ];
    let position = Position::after(Range::CLASSIC, &turns);
    let advice = Search::new(100).advise(&position).unwrap();
    // The bright numbers are 51 to 61.
    assert_eq!(advice.guess, 52);
    let said = English::default().say(&fib::reason(&position, advice).1);
    assert!(
        said.ends_with("start at the lowest bright one, and count to 2."),
        "{said}"
    );
}

#[test]
fn a_weak_guess_that_follows_the_lesson_gets_a_tip() {
    let said = |last: i32| {
        let mut round = Round::new(Range::CLASSIC, 10, Host::Secret { number: 58, fib: 0 });
        for guess in [50, 75, 62, 49, last] {
            round.guess(guess).unwrap();
        }
        let judged = Search::new(100).judge(&round)[4];
        English::default().say(&fib::flaw(&round, 4, &judged).unwrap())
    };
    assert!(said(56).starts_with("56 follows the lesson, so it was worth a try. Tip: "));
    assert!(said(52).starts_with("With bad luck, 52 takes"));
}
