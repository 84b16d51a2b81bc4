//! Reasons that count the copies of a digit.

use hunch_rules::{Settings, Turn};
use hunch_solver::{Explainer, Finding, Reasoner, Rule, Step, deduce};

use crate::checker::{Checker, widened};
use crate::support::*;

fn steps(settings: &Settings, turns: &[Turn]) -> Vec<Step<Finding>> {
    Explainer::new(shape(settings), turns).unwrap().steps(&[])
}

#[test]
fn the_plain_checker_confirms_every_step_that_counts_copies() {
    let mut dice = Dice(20);
    for (settings, positions) in [
        (game(3, 2, true), 30),
        (game(3, 4, true), 100),
        (game(4, 6, true), 400),
        (game(4, 10, true), 50),
        (game(5, 8, true), 30),
        (game(6, 4, true), 50),
        (game(6, 10, true), 1),
    ] {
        for _ in 0..positions {
            let (mut turns, _) = dice.round(&settings);
            turns.truncate(1 + dice.below(turns.len() as u32) as usize);
            let (checker, mut known) = (Checker::new(shape(&settings), &turns), Vec::new());
            for step in steps(&settings, &turns) {
                checker.confirm(&step, &mut known);
            }
            for fact in deduce(&settings, &turns) {
                assert!(
                    checker.follows(&known, fact.into()),
                    "{fact:?} after {turns:?}"
                );
            }
        }
    }
}

#[test]
fn at_four_of_six_most_positions_need_no_check_and_no_long_supposition() {
    let (settings, mut dice) = (game(4, 6, true), Dice(6));
    let (mut positions, mut short, mut unchecked, mut plainly) = (0, 0, 0, 0);
    for _ in 0..150 {
        let (mut turns, _) = dice.round(&settings);
        turns.retain(|turn| settings.board.check_secret(turn.guess).is_ok());
        for played in (1..turns.len()).map(|played| &turns[..played]) {
            let steps = steps(&settings, played);
            let no_check = steps.iter().all(|step| step.rule != Rule::Check);
            let plain = Reasoner::new(shape(&settings), played).unwrap();
            positions += 1;
            unchecked += u32::from(no_check);
            short += u32::from(no_check && steps.iter().all(|step| step.steps.len() <= 4));
            plainly += u32::from(plain.steps(&[]).all(|step| step.rule != Rule::Check));
        }
    }
    println!("of {positions}: {short} short, {unchecked} with no check, {plainly} in plain facts");
    assert!(100 * short >= 85 * positions && 100 * unchecked >= 93 * positions);
}

#[test]
fn each_sum_of_copies_finds_its_textbook_case() {
    let least = |digit, times| Finding::Least { digit, times };
    let most = |digit, times| Finding::Most { digit, times };
    let at = |digit, place| Finding::At { digit, place };
    for (text, rule, gives) in [
        ("0011=0,1", Rule::Full, vec![most(0, 1), most(1, 1)]),
        ("0001=1,2", Rule::Needed, vec![least(0, 2)]),
        ("0011=0,2 1111=0,0", Rule::Place, vec![at(0, 2), at(0, 3)]),
        (
            "0123=1,0 0023=1,1",
            Rule::Compare,
            vec![least(0, 2), Finding::Out(1)],
        ),
        (
            "0011=1,1 2233=1,1",
            Rule::Add,
            vec![Finding::Out(4), Finding::Out(5)],
        ),
    ] {
        let steps = steps(&game(4, 6, true), &turns(text));
        let found = |step: &Step<Finding>| step.rule == rule && step.gives == gives;
        assert!(steps.iter().any(found), "{text}: {steps:#?}");
    }
}

#[test]
fn without_repeats_the_steps_are_the_plain_ones() {
    let mut dice = Dice(3);
    for _ in 0..20 {
        let turns = dice.position(&CLASSIC, 20);
        let plain = Reasoner::new(shape(&CLASSIC), &turns).unwrap();
        assert!(
            plain
                .steps(&[])
                .map(|step| widened(&step))
                .eq(steps(&CLASSIC, &turns))
        );
    }
}
