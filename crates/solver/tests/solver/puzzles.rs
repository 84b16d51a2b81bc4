use hunch_rules::{Answer, Shape};
use hunch_solver::{Puzzle, Reasoner, Rule, Step};

use crate::checker::Checker;

#[test]
fn fifty_puzzles_of_each_level_have_one_answer_their_grade_and_no_spare_clue() {
    for (level, length) in Puzzle::LEVELS.zip([3, 3, 4, 4, 4, 4, 5]) {
        let shape = Shape::new(length, 10, false).unwrap();
        let mut dealt = Vec::new();
        for seed in 0..50 {
            let Puzzle { clues, answer, .. } = Puzzle::deal(level, seed).unwrap();
            assert!((3..=7).contains(&clues.len()) && !dealt.contains(&clues));
            assert!(clues.iter().all(|clue| clue.answer != Answer::Hit));

            let checker = Checker::new(shape, &clues);
            let rows: Vec<usize> = (0..clues.len()).collect();
            let answer: Vec<u8> = answer.digits().collect();
            assert!(checker.fitting(&rows, &[]).eq([&answer[..]]));
            for spare in 0..rows.len() {
                let fewer = [&rows[..spare], &rows[spare + 1..]].concat();
                assert!(checker.fitting(&fewer, &[]).count() > 1);
            }

            let steps: Vec<Step> = Reasoner::new(shape, &clues).unwrap().steps(&[]);
            let count = |rule| steps.iter().filter(|step| step.rule == rule).count();
            let (pairs, suppositions) = (
                count(Rule::Compare) + count(Rule::Add),
                count(Rule::Suppose),
            );
            let blank = Answer::Score { bulls: 0, cows: 0 };
            let compares_near_twins = |step: &Step| {
                let guess = |index: usize| clues[step.rows[index]].guess.to_string();
                step.rule == Rule::Compare
                    && guess(0).chars().filter(|&d| guess(1).contains(d)).count() == 3
            };
            let graded = match level {
                1 => pairs + suppositions == 0 && clues.iter().any(|clue| clue.answer == blank),
                2 | 3 => pairs + suppositions == 0,
                4 => steps.iter().any(compares_near_twins) && suppositions == 0,
                5 => suppositions == 1,
                6 => suppositions > 1,
                _ => suppositions > 0,
            };
            assert!(
                graded && count(Rule::Check) == 0,
                "level {level}, seed {seed}"
            );
            dealt.push(clues);
        }
    }
}

#[test]
fn a_seed_deals_the_same_puzzle_again_and_only_seven_levels_exist() {
    assert_eq!(Puzzle::deal(4, u64::MAX), Puzzle::deal(4, u64::MAX));
    assert_eq!((Puzzle::deal(0, 1), Puzzle::deal(8, 1)), (None, None));
}
