//! The formulas for numbers against a search over every guess.

use hunch_rules::{Answer, Board, Range, Settings, Turn, Value};
use hunch_solver::{Coach, Contradiction, Effort};

use crate::support::*;

const MOST: usize = 70;

fn numbers(min: i32, max: i32, budget: Option<u8>) -> Settings {
    let board = Board::Numbers(Range::new(min, max).unwrap());
    Settings {
        board,
        budget,
        strict: false,
    }
}

fn play(settings: &Settings, guesses: &[i32], secret: i32) -> Vec<Turn> {
    let turn = |guess| Turn {
        guess,
        answer: settings.board.answer(guess, Value::Number(secret)),
    };
    guesses
        .iter()
        .copied()
        .map(Value::Number)
        .map(turn)
        .collect()
}

/// By count of secrets: the total, and for each budget the most that can be found.
fn search() -> (Vec<usize>, Vec<[usize; 9]>) {
    let (mut totals, mut found) = (vec![0], vec![[0; 9]]);
    for count in 1..=MOST {
        let sides = || (0..count).map(|below| (below, count - 1 - below));
        totals.push(
            sides()
                .map(|(a, b)| count + totals[a] + totals[b])
                .min()
                .unwrap(),
        );
        found.push(std::array::from_fn(|budget| match budget.checked_sub(1) {
            Some(rest) => sides()
                .map(|(a, b)| 1 + found[a][rest] + found[b][rest])
                .max()
                .unwrap(),
            None => 0,
        }));
    }
    (totals, found)
}

#[test]
fn every_small_range_budget_and_guess_agrees_with_search() {
    let (totals, found) = search();
    for (count, budget) in (1..=MOST).flat_map(|count| (1..9).map(move |budget| (count, budget))) {
        let settings = numbers(-5, count as i32 - 6, Some(budget as u8));
        let advice = exact(&mut Coach::new(), &settings, &[]);
        let (most, share) = (found[count][budget], |part: usize| {
            part as f64 / count as f64
        });
        assert_eq!(advice.total, totals[count] as u64);
        assert_eq!(advice.win_chance, (most < count).then(|| share(most)));
        for below in 0..count {
            let (above, guess) = (count - 1 - below, below as i32 - 5);
            let finds = 1 + found[below][budget - 1] + found[above][budget - 1];
            let excess = count + totals[below] + totals[above] - totals[count];
            let is_best = finds == most && (most < count || excess == 0);
            assert_eq!(advice.equally_good.unwrap().contains(guess), is_best);
            assert!(is_best || advice.guess != Value::Number(guess));

            let review = review(
                &settings,
                &play(&settings, &[guess], -5),
                Value::Number(-5),
                Effort::GLANCE,
            );
            assert_eq!(
                review.skill == 100,
                is_best,
                "{count} secrets, {budget} guesses, {guess}"
            );
            assert_close(review.moves[0].chance_lost, share(most - finds));
            assert_close(
                review.moves[0].lost,
                if is_best { 0.0 } else { share(excess) },
            );
        }
    }
}

#[test]
fn the_widest_range_does_not_overflow() {
    let settings = numbers(-Range::LIMIT, Range::LIMIT, Some(100));
    let advice = exact(&mut Coach::new(), &settings, &[]);
    assert_eq!(
        (advice.left, advice.guess),
        (2_000_000_001, Value::Number(0))
    );
    let full_levels: u64 = (1..=30).map(|depth| depth << (depth - 1)).sum();
    assert_eq!(
        advice.total,
        full_levels + 31 * (2_000_000_001 - ((1 << 30) - 1))
    );
    let turns = play(&settings, &[-Range::LIMIT, Range::LIMIT], Range::LIMIT);
    let review = review(
        &settings,
        &turns,
        Value::Number(Range::LIMIT),
        Effort::GLANCE,
    );
    assert_eq!(review.perfect.len(), 31);
    assert!(review.moves[1].luck > 29.0);
}

#[test]
fn the_budget_shrinks_with_each_turn() {
    let settings = numbers(1, 100, Some(7));
    let chance = |guesses: &[i32]| {
        exact(&mut Coach::new(), &settings, &play(&settings, guesses, 9)).win_chance
    };
    assert_eq!(chance(&[]), None);
    assert_eq!(chance(&[0]), Some(0.63));
    assert_eq!(chance(&[0; 8]), Some(0.0));
}

#[test]
fn a_ruled_out_guess_loses_one_and_names_the_answer_it_ignored() {
    let settings = numbers(1, 100, None);
    let turns = play(&settings, &[50, 25, 20, 500, 35], 35);
    let review = review(&settings, &turns, Value::Number(35), Effort::GLANCE);
    let facts: Vec<_> = review
        .moves
        .iter()
        .map(|m| (m.before, m.after, m.ignored))
        .collect();
    assert_eq!(
        facts,
        [
            (100, 49, None),
            (49, 24, None),
            (24, 24, Some(1)),
            (24, 24, Some(0)),
            (24, 1, None)
        ]
    );
    assert_eq!((review.moves[2].lost, review.moves[2].luck), (1.0, 0.0));
    assert_eq!(review.skill, 50);
    assert_eq!(
        review.perfect,
        play(&settings, &[50, 25, 37, 31, 34, 35], 35)
    );
}

#[test]
fn answers_that_no_number_fits_are_a_contradiction() {
    let turns = [(50, Answer::Low), (51, Answer::High)].map(|(guess, answer)| Turn {
        guess: Value::Number(guess),
        answer,
    });
    let advice = Coach::new().advise(&numbers(1, 100, None), &turns, Effort::GLANCE, &mut |_| {});
    assert_eq!(advice, Err(Contradiction));
}
