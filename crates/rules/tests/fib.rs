//! One Fib's rules, and its search against a brute force that shares no code with it.

mod support;

use std::collections::{HashMap, HashSet};

use hunch_rules::fib::{
    Counts, Fit, Host, MOST_NUMBERS, Plan, Position, Round, Search, Verdict, least_budget,
};
use hunch_rules::{Answer, MoveError, Range, Status, Turn, Value};
use proptest::prelude::*;

use Answer::{High, Hit, Low};

fn up_to(max: u32) -> Range {
    Range::new(1, max as i32).unwrap()
}

fn counts(below: usize, fitting: usize, above: usize) -> Counts {
    Counts {
        below,
        fitting,
        above,
    }
}

fn played(host: Host, guesses: &[i32]) -> Round {
    let mut round = Round::new(Range::CLASSIC, 10, host);
    for &guess in guesses {
        round.guess(guess).unwrap();
    }
    round
}

fn lock(number: i32, fib: u8) -> Host {
    Host::Secret { number, fib }
}

fn answers(round: &Round) -> Vec<Answer> {
    round.turns().iter().map(|turn| turn.answer).collect()
}

fn then(position: &Position, guess: i32, answer: Answer) -> Position {
    let guess = Value::Number(guess);
    position.then(Turn { guess, answer })
}

/// For each number from 1, the answers that go against it; 2 is out.
type Strikes = Vec<u8>;

fn struck(strikes: &Strikes, guess: i32, answer: Answer) -> Strikes {
    let strike = |(&so_far, number): (&u8, i32)| match number == guess {
        true => 2,
        false => (so_far + u8::from((number > guess) != (answer == Low))).min(2),
    };
    strikes.iter().zip(1..).map(strike).collect()
}

/// Tries every guess, also those that are out or outside the range.
fn brute_force(strikes: &Strikes, known: &mut HashMap<Strikes, u8>) -> u8 {
    if strikes.iter().all(|&count| count == 2) {
        return 0;
    }
    if !known.contains_key(strikes) {
        let guesses = 0..=strikes.len() as i32 + 1;
        let least = guesses.filter_map(|guess| brute_force_with(strikes, guess, known));
        let least = least.min().unwrap();
        known.insert(strikes.clone(), least);
    }
    known[strikes]
}

/// None for a guess whose answer may change nothing.
fn brute_force_with(strikes: &Strikes, guess: i32, known: &mut HashMap<Strikes, u8>) -> Option<u8> {
    let parts = [Low, High].map(|answer| struck(strikes, guess, answer));
    let is_progress = !parts.contains(strikes);
    is_progress.then(|| 1 + brute_force(&parts[0], known).max(brute_force(&parts[1], known)))
}

#[test]
fn the_search_agrees_with_brute_force_on_every_guess_in_every_position_up_to_twelve_numbers() {
    for size in 1..=12 {
        let (mut search, mut known) = (Search::new(size), HashMap::new());
        let mut open = vec![(vec![0; size as usize], Position::after(up_to(size), &[]))];
        let mut seen = HashSet::new();
        while let Some((strikes, position)) = open.pop() {
            if strikes.iter().all(|&count| count == 2) || !seen.insert(strikes.clone()) {
                continue;
            }
            for (&count, number) in strikes.iter().zip(1..) {
                let fit = [Fit::Every, Fit::AllButOne, Fit::Out][usize::from(count)];
                assert_eq!(position.fit(number), fit, "{number} in {strikes:?}");
            }
            let least = brute_force(&strikes, &mut known);
            assert_eq!(search.needs(position.counts()), least, "{strikes:?}");
            for guess in 0..=size as i32 + 1 {
                let needs = brute_force_with(&strikes, guess, &mut known).unwrap_or(least + 1);
                let found = search.needs_with(&position, guess);
                assert_eq!(found, needs, "{guess} in {strikes:?}");
                open.extend([Low, High].map(|answer| {
                    (
                        struck(&strikes, guess, answer),
                        then(&position, guess, answer),
                    )
                }));
            }
        }
    }
}

#[test]
fn so_many_guesses_settle_so_many_numbers_and_no_more() {
    let mut search = Search::new(134);
    for (guesses, most) in (1..).zip([1, 2, 3, 5, 9, 15, 25, 43, 75, 133]) {
        assert_eq!(search.needs(counts(0, most, 0)), guesses);
        assert_eq!(search.needs(counts(0, most + 1, 0)), guesses + 1);
    }
}

#[test]
fn the_usual_budget_is_the_least_that_always_suffices() {
    let mut search = Search::new(MOST_NUMBERS);
    for size in 1..=MOST_NUMBERS {
        let needs = search.needs(counts(0, size as usize, 0));
        assert_eq!(least_budget(up_to(size)), needs, "{size} numbers");
    }
}

/// The most guesses that the advice takes, over every answer that a host could give.
fn follow_advice(search: &mut Search, position: &Position) -> u8 {
    let Some(advice) = search.advise(position) else {
        return 0;
    };
    let Counts { below, above, .. } = position.counts();
    match advice.plan {
        Plan::Lower => assert!(below > above),
        Plan::Higher => assert!(above > below),
        Plan::Doubt => assert_eq!(Some(advice.guess) < position.nth(below), below > above),
        _ => {}
    }
    let parts = [Low, High].map(|answer| then(position, advice.guess, answer));
    let taken = 1 + follow_advice(search, &parts[0]).max(follow_advice(search, &parts[1]));
    assert_eq!(taken, advice.needs);
    taken
}

#[test]
fn the_advice_finds_every_secret_in_time_whichever_answer_is_the_fib() {
    let mut search = Search::new(MOST_NUMBERS);
    for size in [1, 2, 15, 43, 75, 76, 100, MOST_NUMBERS] {
        let taken = follow_advice(&mut search, &Position::after(up_to(size), &[]));
        assert_eq!(taken, least_budget(up_to(size)), "{size} numbers");
    }
}

#[test]
fn the_lock_fibs_once_and_never_about_a_right_guess() {
    let round = played(lock(35, 2), &[50, 25, 30, 35]);
    assert_eq!(answers(&round), [High, High, Low, Hit]);
    assert_eq!((round.status(), round.fib()), (Status::Won, Some(1)));

    for fib in [0, 2, 3] {
        let round = played(lock(35, fib), &[50, 35]);
        assert_eq!((answers(&round), round.fib()), (vec![High, Hit], None));
    }
}

#[test]
fn the_lock_is_caught_once_no_number_fits_every_answer() {
    let trusting = played(lock(35, 2), &[50, 25]).position();
    assert_eq!(trusting.counts(), counts(0, 24, 24));
    assert!(!trusting.is_caught());

    let caught = played(lock(35, 2), &[50, 25, 25]).position();
    assert_eq!(caught.counts(), counts(48, 0, 0));
    assert!(caught.is_caught());
    assert!(played(lock(35, 1), &[500]).position().is_caught());
}

#[test]
fn a_round_ends_with_its_budget_or_by_giving_up() {
    let mut lost = played(lock(35, 0), &[1; 10]);
    assert_eq!(lost.status(), Status::Lost);
    assert_eq!(lost.guess(35), Err(MoveError::OutOfTurn));
    assert_eq!(lost.give_up(), Err(MoveError::OutOfTurn));

    let mut left = played(lock(35, 1), &[50]);
    left.give_up().unwrap();
    assert_eq!((left.status(), left.fib()), (Status::GaveUp, Some(0)));
}

#[test]
fn the_adversary_takes_most_guesses_then_most_numbers_then_too_low() {
    // Either answer to a first guess leaves 99 numbers.
    assert_eq!(answers(&played(Host::Adversary, &[90])), [High]);
    assert_eq!(answers(&played(Host::Adversary, &[60])), [Low]);
    // Either answer to 75 needs eight more, and too high leaves 98 numbers against 49.
    assert_eq!(answers(&played(Host::Adversary, &[50, 75])), [Low, High]);

    let mut round = Round::new(up_to(1), 1, Host::Adversary);
    round.guess(1).unwrap();
    assert_eq!(round.status(), Status::Won);
}

#[test]
fn a_hosting_player_cannot_fib_twice_and_can_take_an_answer_back() {
    let mut round = Round::new(up_to(3), 3, Host::Player);
    round.answer(2, Low).unwrap();
    round.answer(3, High).unwrap();
    assert_eq!(round.answer(1, Low), Err(MoveError::ImpossibleAnswer));
    round.answer(1, Hit).unwrap();
    assert_eq!((round.secret(), round.fib()), (1, Some(0)));

    round.take_back().unwrap();
    assert_eq!((round.status(), round.turns().len()), (Status::Playing, 2));
    assert!(played(lock(35, 0), &[50]).take_back().is_err());
}

#[test]
fn a_guess_is_judged_by_what_it_needs_at_worst() {
    let mut search = Search::new(100);
    let mut first = |budget, guess| {
        let mut round = Round::new(Range::CLASSIC, budget, lock(35, 0));
        round.guess(guess).unwrap();
        let judged = search.judge(&round)[0];
        (judged.verdict(), judged.lost_certainty())
    };
    assert_eq!(first(10, 29), (Verdict::Best, false));
    assert_eq!(first(10, 28), (Verdict::Weak, true));
    assert_eq!(first(11, 28), (Verdict::Good, false));
    assert_eq!(first(9, 50), (Verdict::Best, false));
    assert_eq!(first(9, 28), (Verdict::Weak, false));
}

#[test]
fn a_weak_guess_with_a_lucky_answer_loses_no_certainty() {
    let judged = Search::new(100).judge(&played(lock(5, 0), &[20]))[0];
    assert_eq!(judged.verdict(), Verdict::Weak);
    assert!(!judged.lost_certainty());
}

proptest! {
    #![proptest_config(support::seeded(128))]

    #[test]
    fn the_secret_is_never_out_and_the_advice_is_the_best_of_all_guesses(
        size in 1..=MOST_NUMBERS,
        pick in 0..MOST_NUMBERS,
        fib in 0..=6u8,
        guesses in prop::collection::vec(-2..125, 0..8),
    ) {
        let (secret, mut search) = ((pick % size) as i32 + 1, Search::new(size));
        let mut round = Round::new(up_to(size), 10, lock(secret, fib));
        for guess in guesses.into_iter().filter(|&guess| guess != secret) {
            round.guess(guess).unwrap();
            let position = round.position();
            let is_told = (1..=round.turns().len()).contains(&fib.into());
            prop_assert_eq!(position.fit(secret), if is_told { Fit::AllButOne } else { Fit::Every });

            let advice = search.advise(&position).unwrap();
            let all = (0..=size as i32 + 1).map(|guess| search.needs_with(&position, guess));
            prop_assert_eq!(all.min(), Some(advice.needs));
prop_assert_eq!(search.needs_with(&position, advice.guess), advice.needs);
            let Counts { below, above, .. } = position.counts();
            prop_assert!(advice.plan != Plan::Lower || below > above);
            prop_assert!(advice.plan != Plan::Higher || above > below);
if advice.plan == Plan::Doubt { prop_assert_eq!(Some(advice.guess) < position.nth(below), below > above); }
        }
    }
}
