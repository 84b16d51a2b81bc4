//! What a learner is shown, card by card.

use hunch_rules::{Settings, Turn};
use hunch_solver::{Fact, Focus, Lead, Reasoner, Rule, Step};

use crate::checker::{Checker, holds};
use crate::support::*;

/// Every lead up to the guess, each of which is added to `shown`.
fn walk(settings: &Settings, turns: &[Turn], shown: &mut Vec<Fact>) -> Vec<Lead> {
    let (reasoner, mut leads) = (Reasoner::new(shape(settings), turns).unwrap(), Vec::new());
    loop {
        let lead = reasoner.lead(shown, Focus::Newest);
        match &lead {
            Lead::Step(step) => shown.extend(&step.gives),
            Lead::Few { shared, .. } => shown.extend(shared),
            Lead::Guess { .. } => return leads,
        }
        leads.push(lead);
        assert!(leads.len() < 100, "{turns:?}");
    }
}

fn steps(settings: &Settings, text: &str) -> Vec<Step> {
    let leads = walk(settings, &turns(text), &mut Vec::new()).into_iter();
    let step = |lead| match lead {
        Lead::Step(step) => step,
        other => panic!("{other:?}"),
    };
    leads.map(step).collect()
}

#[test]
fn every_lead_of_a_round_is_sound_and_new_and_none_is_a_check() {
    let (mut dice, mut few, mut merged) = (Dice(8), 0, 0);
    for (settings, rounds) in [(CLASSIC, 40), (game(4, 6, true), 60), (game(5, 8, true), 4)] {
        for _ in 0..rounds {
            let ((turns, _), mut shown) = (dice.round(&settings), Vec::new());
            for played in (1..turns.len()).map(|played| &turns[..played]) {
                let (checker, mut known) = (Checker::new(shape(&settings), played), shown.clone());
                for lead in walk(&settings, played, &mut shown) {
                    match lead {
                        Lead::Step(step) => {
                            assert_ne!(step.rule, Rule::Check);
                            merged += usize::from(step.assumes.is_some() && step.gives.len() > 1);
                            checker.confirm(&step, &mut known);
                            let was_played = |fact: &Fact| {
                                played.iter().any(|turn| {
                                    turn.guess.to_string().contains(&fact.digit().to_string())
                                })
                            };
                            assert!(
                                !step.tiles(played).is_empty() || !step.uses.iter().any(was_played),
                                "{step:?}"
                            );
                        }
                        Lead::Few { codes, shared } => {
                            assert_eq!(codes, codes_left(&settings, played));
                            assert!((2..=6).contains(&codes.len()) && !shared.is_empty());
                            for digits in codes.iter().map(|code| Vec::from_iter(code.digits())) {
                                assert!(shared.iter().all(|&fact| holds(fact, &digits)));
                            }
                            known.extend(shared);
                            few += 1;
                        }
                        Lead::Guess { .. } => unreachable!(),
                    }
                }
            }
        }
    }
    assert!(few > 0 && merged > 0, "{few} and {merged}");
}

#[test]
fn a_fact_that_takes_a_check_is_left_out() {
    let turns = turns("0123=1,1 0245=1,2");
    let (reasoner, mut shown) = (Reasoner::new(shape(&CLASSIC), &turns).unwrap(), Vec::new());
    assert!(
        reasoner
            .steps(&[])
            .iter()
            .any(|step| step.rule == Rule::Check)
    );
    walk(&CLASSIC, &turns, &mut shown);
    assert_eq!(
        reasoner.lead(&shown, Focus::All),
        Lead::Guess { knows_all: false }
    );
}

#[test]
fn one_row_shows_where_a_digit_guessed_twice_cannot_be() {
    let steps = steps(&game(4, 6, true), "0012=1,0");
    let barred = [2, 3].map(|place| Fact::NotAt { digit: 0, place });
    let step = steps
        .iter()
        .find(|step| step.gives.contains(&barred[0]))
        .unwrap();
    assert!(step.rows == [0] && step.steps.len() <= 3, "{steps:#?}");
}

#[test]
fn a_row_with_nothing_right_comes_first_then_the_newest_and_then_the_older_ones() {
    let rows = |text| Vec::from_iter(steps(&CLASSIC, text).into_iter().map(|step| step.rows));
    assert_eq!(rows("0123=0,1 4567=0,2"), [[1], [0]]);
    assert_eq!(rows("1234=0,0 5678=1,1")[0], [0]);

    let pegs = steps(&game(4, 6, true), "0011=0,0 2233=1,1");
    assert_eq!(pegs[0].gives, [0, 1].map(Fact::Out));

    // That 1234 has nothing right is not shown the hard way, by adding it to the newest row.
    let all_out = [1, 2, 3, 4].map(Fact::Out);
    for step in steps(&CLASSIC, "1234=0,0 5690=0,2") {
        assert_eq!(step.gives == all_out, step.rows == [0], "{step:?}");
    }
}

#[test]
fn adding_up_lights_every_tile_that_it_adds() {
    let text = "1234=0,1 5678=0,3";
    let steps = steps(&CLASSIC, text);
    let add = steps.iter().find(|step| step.rule == Rule::Add).unwrap();
    assert_eq!(add.tiles(&turns(text)).len(), 8);
}
