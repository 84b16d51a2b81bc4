//! Higher or Lower and Duel. Best play is a complete binary tree, so formulas replace search.

use hunch_rules::{Answer, Board, Position, Range, Turn, Value};

use crate::{Advice, Contradiction, MoveReview, Review};

/// Stands for no budget: it is enough for any range.
const PLENTY: u32 = 32;

pub fn advise(range: Range, budget: Option<u8>, turns: &[Turn]) -> Result<Advice, Contradiction> {
    let position = Position::after(Board::Numbers(range), turns);
    let left = range_of(&position)?;
    let (count, guesses) = (left.count(), guesses_left(budget, turns.len()));
    let guess = Value::Number(left.middle());
    let found = findable(count, guesses);
    Ok(Advice {
        left: count,
        guess,
        total: total(count),
        exact: true,
        split: position.split(guess),
        equally_good: best_guesses(left, guesses),
        win_chance: (found < count).then(|| f64::from(found) / f64::from(count)),
    })
}

pub fn review(
    range: Range,
    budget: Option<u8>,
    turns: &[Turn],
    secret: Value,
) -> Result<Review, Contradiction> {
    let board = Board::Numbers(range);
    let mut position = Position::after(board, &[]);
    let mut moves = Vec::new();
    for (index, &turn) in turns.iter().enumerate() {
        let step = review_move(&position, turn, guesses_left(budget, index))?;
        let ignored = board.ruled_out_by(&turns[..index], turn.guess);
        moves.push(MoveReview { ignored, ..step });
        position.narrow(turn);
    }
    Ok(Review::new(moves, halve(board, secret), true))
}

fn review_move(position: &Position, turn: Turn, guesses: u32) -> Result<MoveReview, Contradiction> {
    let left = range_of(position)?;
    let before = left.count();
    let (mut further, mut found, mut after, mut still_to_come) = (0, 0, 0, 0.0);
    for (answer, count) in position.split(turn.guess) {
        let (part_total, part_found) = match answer {
            Answer::Hit => (0, 1),
            _ => (total(count), findable(count, guesses.saturating_sub(1))),
        };
        further += part_total;
        found += part_found;
        if answer == turn.answer {
            (after, still_to_come) = (count, part_total as f64 / f64::from(count));
        }
    }
    let best_found = findable(before, guesses);
    // Short of guesses only the chance counts, since the round ends before a lopsided tree hurts.
    let keeps_slim_chance = best_found < before && guesses > 0 && found == best_found;
    let lost = if keeps_slim_chance {
        0
    } else {
        u64::from(before) + further - total(before)
    };
    Ok(MoveReview {
        before,
        after,
        best: Value::Number(left.middle()),
        lost: lost as f64 / f64::from(before),
        chance_lost: f64::from(best_found.saturating_sub(found)) / f64::from(before),
        chance: f64::from(best_found) / f64::from(before),
        beat_best: false,
        luck: further as f64 / f64::from(before) - still_to_come,
        ignored: None,
        exact: true,
    })
}

fn halve(board: Board, secret: Value) -> Vec<Turn> {
    let mut position = Position::after(board, &[]);
    let mut turns = Vec::new();
    while let Some(guess) = position.middle() {
        let answer = board.answer(guess, secret);
        turns.push(Turn { guess, answer });
        if answer == Answer::Hit {
            break;
        }
        position.narrow(Turn { guess, answer });
    }
    turns
}

/// The guesses that leave on each side enough secrets to fill every level that counts.
fn best_guesses(left: Range, guesses: u32) -> Option<Range> {
    let (count, levels) = (left.count(), u32::from(left.halvings()));
    let full_side = |levels: u32| (1u32 << levels.saturating_sub(1)) - 1;
    let margin = if (1..levels).contains(&guesses) {
        full_side(guesses)
    } else {
        full_side(levels - 1).max((count - 1).saturating_sub(full_side(levels)))
    };
    Range::new(left.min() + margin as i32, left.max() - margin as i32)
}

/// The summed depths of a complete binary tree of `count` nodes.
fn total(count: u32) -> u64 {
    let levels = u64::from(u32::BITS - count.leading_zeros());
    (u64::from(count) + 1) * levels + 1 - (1 << levels)
}

fn findable(count: u32, guesses: u32) -> u32 {
    u64::from(count).min((1 << guesses) - 1) as u32
}

fn guesses_left(budget: Option<u8>, played: usize) -> u32 {
    budget.map_or(PLENTY, |budget| {
        (usize::from(budget).saturating_sub(played) as u32).min(PLENTY)
    })
}

pub fn range_of(position: &Position) -> Result<Range, Contradiction> {
    match position {
        Position::Numbers(Some(range)) => Ok(*range),
        _ => Err(Contradiction),
    }
}
