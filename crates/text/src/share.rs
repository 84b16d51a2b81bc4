//! A result as text that gives no guess and no secret away.

use hunch_formats::Played;
use hunch_rules::{Answer, Status, Turn, Value};

use crate::words;

pub const CHALLENGE: &str = "Can you find my secret?";
/// A longer round shows only its last rows.
const MAX_ROWS: usize = 12;

pub fn result(played: &Played) -> String {
    let turns = played.round.turns();
    let verb = match played.round.status() {
        Status::Won => "found",
        _ => "not found",
    };
    let mut text = format!(
        "Hunch · {}: {verb} in {}",
        words::title(played),
        words::guesses(turns.len())
    );
    for mark in words::marks(played) {
        text += " · ";
        text += mark;
    }
    for (index, &turn) in turns[turns.len().saturating_sub(MAX_ROWS)..]
        .iter()
        .enumerate()
    {
        if index == 0 || matches!(turn.guess, Value::Code(_)) {
            text.push('\n');
        }
        push_symbols(&mut text, turn);
    }
    text
}

fn push_symbols(text: &mut String, turn: Turn) {
    match (turn.guess, words::score(turn), turn.answer) {
        (Value::Code(code), Some((bulls, cows)), _) => {
            for place in 0..code.length() {
                text.push(match place {
                    _ if place < bulls => '🟩',
                    _ if place < bulls + cows => '🟡',
                    _ => '➖',
                });
            }
        }
        (_, _, Answer::Low) => text.push('🔼'),
        (_, _, Answer::High) => text.push('🔽'),
        _ => text.push('🎯'),
    }
}
