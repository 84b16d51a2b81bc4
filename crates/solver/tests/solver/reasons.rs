use hunch_rules::{Settings, Shape, Turn};
use hunch_solver::{Contradiction, Fact, Reasoner, Rule, Step};

use crate::checker::Checker;
use crate::support::*;

const LOCK: &str = "682=1,0 614=0,1 206=0,2 738=0,0 780=0,1";

fn reasoner(length: u8, text: &str) -> Reasoner {
    Reasoner::new(Shape::new(length, 10, false).unwrap(), &turns(text)).unwrap()
}

fn steps(settings: &Settings, turns: &[Turn]) -> Vec<Step> {
    let reasoner = Reasoner::new(shape(settings), turns).unwrap();
    reasoner.steps(&[])
}

#[test]
fn a_plain_checker_confirms_every_step_of_2000_positions() {
    let games = [
        (game(3, 10, false), 300),
        (CLASSIC, 700),
        (game(4, 6, false), 100),
        (game(4, 4, false), 30),
        (game(5, 10, false), 120),
        (game(6, 8, false), 100),
        (game(6, 10, false), 20),
        (game(3, 2, true), 30),
        (game(3, 10, true), 120),
        (game(4, 6, true), 250),
        (game(4, 10, true), 80),
        (game(5, 8, true), 80),
        (game(6, 4, true), 67),
        (game(6, 10, true), 3),
    ];
    assert_eq!(games.iter().map(|game| game.1).sum::<u32>(), 2000);
    let mut dice = Dice(13);
    for (settings, positions) in games {
        for _ in 0..positions {
            let (mut turns, _) = dice.round(&settings);
            turns.truncate(1 + dice.below(turns.len() as u32) as usize);
            let (checker, mut known) = (Checker::new(shape(&settings), &turns), Vec::new());
            for step in steps(&settings, &turns) {
                checker.confirm(&step, &mut known);
            }
            for fact in checker.certain(turns.len()) {
                assert!(checker.follows(&known, fact), "{fact:?} after {turns:?}");
            }
        }
    }
}

#[test]
fn classic_rounds_seldom_need_a_check_or_a_long_supposition() {
    let (mut dice, mut all) = (Dice(2), Vec::new());
    for _ in 0..200 {
        let (mut turns, _) = dice.round(&CLASSIC);
        turns.retain(|turn| CLASSIC.board.check_secret(turn.guess).is_ok());
        all.extend((1..turns.len()).flat_map(|played| steps(&CLASSIC, &turns[..played])));
    }
    let checks = all.iter().filter(|step| step.rule == Rule::Check).count();
    let mut lengths: Vec<usize> = all.iter().map(|step| step.steps.len()).collect();
    lengths.retain(|&length| length > 0);
    lengths.sort_unstable();
    let (steps, median) = (all.len(), lengths[lengths.len() / 2]);
    println!(
        "{steps} steps, {checks} checks, {} suppositions, median {median}",
        lengths.len()
    );
    assert!(100 * checks <= 3 * steps && median <= 3);
}

#[test]
fn each_rule_finds_its_textbook_case() {
    let at = |digit, place| Fact::At { digit, place };
    for (length, text, rule, gives) in [
        (
            3,
            "738=0,0",
            Rule::Full,
            vec![Fact::Out(3), Fact::Out(7), Fact::Out(8)],
        ),
        (3, "738=0,0 780=0,1", Rule::Needed, vec![Fact::In(0)]),
        (3, LOCK, Rule::Place, vec![at(0, 0)]),
        (
            4,
            "1234=0,1 1235=0,2",
            Rule::Compare,
            vec![Fact::In(5), Fact::Out(4)],
        ),
        (
            4,
            "1234=0,1 5678=0,3",
            Rule::Add,
            vec![Fact::Out(0), Fact::Out(9)],
        ),
        (
            3,
            "123=0,1 145=0,1 246=0,2",
            Rule::Suppose,
            vec![Fact::Out(1)],
        ),
        (4, "1123=0,1", Rule::Full, vec![Fact::Out(1)]),
    ] {
        let steps: Vec<Step> = reasoner(length, text).steps(&[]);
        let found = |step: &Step| step.rule == rule && step.gives == gives;
        assert!(steps.iter().any(found), "{text}: {steps:#?}");
    }
}

#[test]
fn the_lock_opens_one_guess_at_a_time_from_the_clue_with_nothing_right() {
    let lock = reasoner(3, LOCK);
    let steps: Vec<Step> = lock.steps(&[]);
    assert_eq!(steps[0].tiles(&turns(LOCK)), [(3, 0), (3, 1), (3, 2)]);
    assert!(steps.iter().all(|step| step.rule.difficulty() == 0));
    let shown: Vec<Fact> = steps.into_iter().flat_map(|step| step.gives).collect();
    assert_eq!(lock.spelled_by(&shown).unwrap().to_string(), "042");
    assert_eq!(lock.spelled_by(&shown[..3]), None);
}

#[test]
fn steps_go_on_from_the_notes_but_never_from_a_lucky_one() {
    let lock = reasoner(3, LOCK);
    let (whole, mut notes): (Vec<Step>, _) = (lock.steps(&[]), Vec::new());
    for step in &whole {
        assert_eq!(lock.steps(&notes).first(), Some(step));
        notes.extend(&step.gives);
    }
    assert_eq!(lock.steps(&notes), []);

    let open = reasoner(4, "1234=0,1");
    assert_eq!(open.steps(&[Fact::In(1)]), open.steps(&[]));
}

#[test]
fn only_a_note_that_the_answers_rule_out_is_wrong() {
    let lock = reasoner(3, LOCK);
    let wrong = lock
        .wrong_note(&[Fact::In(0), Fact::Out(4), Fact::In(7)])
        .unwrap();
    assert_eq!(
        (wrong.note, wrong.step.unwrap().rows),
        (Fact::In(7), vec![3])
    );
    assert_eq!(lock.wrong_note(&[Fact::Out(4)]).unwrap().note, Fact::Out(4));
    assert_eq!(lock.wrong_note(&[Fact::In(4), Fact::In(99)]), None);
    assert_eq!(reasoner(4, "1234=0,1").wrong_note(&[Fact::In(1)]), None);
}

#[test]
fn a_long_round_is_explained_and_a_contradiction_is_not() {
    let mut dice = Dice(5);
    let (board, secret) = (CLASSIC.board, CLASSIC.board.nth(77));
    let guesses = (0..10_000).map(|_| board.nth(100 + dice.below(4000)));
    let answered = |guess| Turn {
        guess,
        answer: board.answer(guess, secret),
    };
    let long: Vec<Turn> = guesses.map(answered).collect();
    let reasoner = Reasoner::new(Shape::CLASSIC, &long).unwrap();
    let shown: Vec<Fact> = reasoner
        .steps(&[])
        .into_iter()
        .flat_map(|step| step.gives)
        .collect();
    assert_eq!(
        reasoner.spelled_by(&shown).unwrap().to_string(),
        secret.to_string()
    );

    for text in ["0123=0,0 0124=3,0", "012=0,0"] {
        assert_eq!(
            Reasoner::new(Shape::CLASSIC, &turns(text)).err(),
            Some(Contradiction)
        );
    }
}
