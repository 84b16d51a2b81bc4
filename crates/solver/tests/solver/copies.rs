//! Reasons that count the copies of a digit.

use hunch_rules::{Settings, Turn};
use hunch_solver::{Fact, Reasoner, Rule, Step};

use crate::support::*;

fn steps(settings: &Settings, turns: &[Turn]) -> Vec<Step> {
    Reasoner::new(shape(settings), turns).unwrap().steps(&[])
}

#[test]
fn at_four_of_six_most_positions_need_no_check_and_no_long_supposition() {
    let (settings, mut dice) = (game(4, 6, true), Dice(6));
    let (mut positions, mut short, mut unchecked) = (0, 0, 0);
    for _ in 0..150 {
        let (mut turns, _) = dice.round(&settings);
        turns.retain(|turn| settings.board.check_secret(turn.guess).is_ok());
        for played in (1..turns.len()).map(|played| &turns[..played]) {
            let steps = steps(&settings, played);
            let no_check = steps.iter().all(|step| step.rule != Rule::Check);
            positions += 1;
            unchecked += u32::from(no_check);
            short += u32::from(no_check && steps.iter().all(|step| step.steps.len() <= 4));
        }
    }
    println!("of {positions}: {short} short, {unchecked} with no check");
    assert!(100 * short >= 85 * positions && 100 * unchecked >= 93 * positions);
}

#[test]
fn each_sum_of_copies_finds_its_textbook_case() {
    let least = |digit, times| Fact::Least { digit, times };
    let most = |digit, times| Fact::Most { digit, times };
    let at = |digit, place| Fact::At { digit, place };
    for (text, rule, gives) in [
        ("0011=0,1", Rule::Full, vec![most(0, 1), most(1, 1)]),
        ("0001=1,2", Rule::Needed, vec![least(0, 2)]),
        ("0011=0,2 1111=0,0", Rule::Place, vec![at(0, 2), at(0, 3)]),
        (
            "0123=1,0 0023=1,1",
            Rule::Compare,
            vec![least(0, 2), Fact::Out(1)],
        ),
        (
            "0011=1,1 2233=1,1",
            Rule::Add,
            vec![Fact::Out(4), Fact::Out(5)],
        ),
    ] {
        let steps = steps(&game(4, 6, true), &turns(text));
        let found = |step: &Step| step.rule == rule && step.gives == gives;
        assert!(steps.iter().any(found), "{text}: {steps:#?}");
    }
}
