//! What is sent with a link. It gives no guess and no secret away.

use hunch_formats::Pieces;
use hunch_rules::{Answer, Host, Round, Status, Turn, Value};
use hunch_session::Session;
use hunch_session::sharing::score_to_beat;

use crate::{Message, msg, names};

/// A longer round shows only its last rows.
const MAX_ROWS: usize = 12;

pub fn invitation(to_beat: Option<u8>) -> Message {
    match to_beat {
        Some(guesses) => msg!("invite-to-beat", guesses = guesses),
        None => msg!("invite"),
    }
}

pub fn invitation_to_daily(session: &Session) -> Message {
    let daily = names::screen(session);
    match score_to_beat(session.played()) {
        Some(guesses) => msg!("invite-to-beat-daily", daily = daily, guesses = guesses),
        None => msg!("invite-to-daily", daily = daily),
    }
}

/// The items of a result's first line.
pub fn heading(session: &Session) -> Vec<Message> {
    let played = session.played();
    let (game, guesses) = (names::screen(session), played.round.turns().len());
    let outcome = match (played.round.host(), played.round.status()) {
        (Host::Player, Status::Won) => msg!("share-computer-found", game = game, guesses = guesses),
        (_, Status::Won) => msg!("share-found", game = game, guesses = guesses),
        _ => msg!("share-not-found", game = game, guesses = guesses),
    };
    [vec![msg!("brand"), outcome], names::marks(played)].concat()
}

/// `★★☆`.
pub fn stars(earned: u8) -> String {
    (0..3)
        .map(|star| if star < earned { '★' } else { '☆' })
        .collect()
}

/// The answers as pictures: a line for each code, or one for all the numbers.
pub fn symbols(round: &Round, pieces: Pieces) -> String {
    let (turns, mut text) = (round.turns(), String::new());
    for &turn in &turns[turns.len().saturating_sub(MAX_ROWS)..] {
        if text.is_empty() || matches!(turn.guess, Value::Code(_)) {
            text.push('\n');
        }
        text += &turn_symbols(turn, pieces);
    }
    text
}

fn turn_symbols(turn: Turn, pieces: Pieces) -> String {
    let (bull, cow) = if pieces == Pieces::Pegs {
        ('⚫', '⚪')
    } else {
        ('🟩', '🟡')
    };
    match (turn.guess, names::score(turn), turn.answer) {
        (Value::Code(code), Some((bulls, cows)), _) => {
            let symbol = |place: u8| match place {
                _ if place < bulls => bull,
                _ if place < bulls + cows => cow,
                _ => '➖',
            };
            (0..code.length()).map(symbol).collect()
        }
        (_, _, Answer::Low) => '🔼'.into(),
        (_, _, Answer::High) => '🔽'.into(),
        _ => '🎯'.into(),
    }
}
