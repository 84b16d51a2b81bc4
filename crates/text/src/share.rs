//! A result as text that gives no guess and no secret away.

use hunch_formats::Played;
use hunch_rules::{Answer, Status, Turn, Value};

use crate::words;

pub const ABOUT_CHALLENGES: &str = "Set a secret and send the link. It hides the secret from a glance, not from a determined reader.";
/// A longer round shows only its last rows.
const MAX_ROWS: usize = 12;

pub fn challenge(to_beat: Option<u8>) -> String {
    match to_beat {
        Some(score) => format!(
            "I found this secret in {}. Can you beat that?",
            words::guesses(score.into())
        ),
        None => "Can you find my secret?".to_owned(),
    }
}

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
