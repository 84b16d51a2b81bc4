//! What things are called.

use hunch_formats::{Challenge, Mode, Origin, Played, Source};
use hunch_rules::{Answer, Board, Host, Turn, Value};
use hunch_session::{Look, Session};

use crate::reasons::symbols;
use crate::{Message, msg};

pub fn game(mode: Mode) -> Message {
    match mode {
        Mode::Solo => msg!("game-solo"),
        Mode::Duel => msg!("game-duel"),
        Mode::Bulls => msg!("game-bulls"),
    }
}

/// `Daily #25`, `Bulls and Cows`.
pub fn title(played: &Played) -> Message {
    match played.origin {
        Origin::Daily(day) => msg!("daily-title", number = day.daily_number()),
        _ => game(played.mode),
    }
}

/// The same for a session, whose daily keeps its name in a second try.
pub fn screen(session: &Session) -> Message {
    match session.daily() {
        Some(day) => msg!("daily-title", number = day.daily_number()),
        None => game(session.link().setup.mode),
    }
}

/// The bulls and cows of a turn, if it has any.
pub fn score(turn: Turn) -> Option<(u8, u8)> {
    match (turn.answer, turn.guess) {
        (Answer::Score { bulls, cows }, _) => Some((bulls, cows)),
        (Answer::Hit, Value::Code(code)) => Some((code.length(), 0)),
        _ => None,
    }
}

/// `Too low`, `1 bull, 2 cows`.
pub fn answer(turn: Turn) -> Message {
    match (score(turn), turn.answer) {
        (Some((bulls, cows)), _) => msg!("score", bulls = bulls, cows = cows),
        (None, Answer::Low) => msg!("too-low"),
        (None, Answer::High) => msg!("too-high"),
        (None, _) => msg!("correct"),
    }
}

/// `guess 2 (25: Too low)`, for the turn at `index`.
pub fn earlier(index: usize, turn: Turn) -> Message {
    msg!(
        "earlier-turn",
        number = index + 1,
        guess = turn.guess,
        answer = answer(turn)
    )
}

/// What a secret of `board` is. These messages are in `links.ftl`.
pub fn secrets(board: Board) -> Message {
    match board {
        Board::Numbers(range) => msg!("secrets-numbers", min = range.min(), max = range.max()),
        Board::Codes(shape) => {
            let (length, max) = (shape.length(), symbols::highest(shape.digits() - 1));
            match shape.repeats() {
                true => msg!("secrets-codes-with-repeats", length = length, max = max),
                false => msg!("secrets-codes", length = length, max = max),
            }
        }
    }
}

/// What sets a round apart from a plain one.
pub fn marks(played: &Played) -> Vec<Message> {
    let Played {
        round,
        origin,
        hinted,
        ..
    } = played;
    marks_of(round.host(), round.settings().strict, *origin, *hinted)
}

pub(crate) fn marks_of(host: Host, strict: bool, origin: Origin, hinted: bool) -> Vec<Message> {
    let mut marks = Vec::new();
    match host {
        Host::Adversary => marks.push(msg!("mark-adversary")),
        Host::Player => marks.push(msg!("mark-you-hide")),
        Host::Secret(_) => {}
    }
    marks.extend(strict.then(|| msg!("mark-strict")));
    match origin {
        Origin::Seeded => marks.push(msg!("mark-set-secret")),
        Origin::Challenge => marks.push(msg!("mark-challenge")),
        Origin::Retry => marks.push(msg!("mark-second-try")),
        Origin::Free | Origin::Daily(_) => {}
    }
    marks.extend(hinted.then(|| msg!("mark-hinted")));
    marks
}

/// The marks of the round on show. One of a run of set secrets has its number instead of that mark.
pub fn marks_in_play(session: &Session) -> Vec<Message> {
    let number = session.number() + 1;
    let of_class = session
        .rounds()
        .map(|rounds| msg!("round-number-of", number = number, rounds = rounds));
    let place = match &session.link().source {
        _ if of_class.is_some() => of_class,
        Source::Seed(_) => Some(msg!("round-number", number = number)),
        Source::Secrets(secrets) | Source::Challenge(Challenge { secrets, .. })
            if secrets.len() > 1 && number as usize <= secrets.len() =>
        {
            Some(msg!(
                "round-number-of",
                number = number,
                rounds = secrets.len()
            ))
        }
        Source::Daily(_) if number > 1 => Some(msg!("mark-practice")),
        _ => None,
    };
    let mut marks = marks(session.played());
    if let Some(place) = place {
        marks.retain(|mark| *mark != msg!("mark-set-secret"));
        marks.retain(|mark| session.rounds().is_none() || *mark != msg!("mark-challenge"));
        marks.insert(0, place);
    }
    marks
}

/// What a note says. These messages are in `codes.ftl`.
pub fn look(look: Look) -> Message {
    match look {
        Look::Open => msg!("note-open"),
        Look::Out => msg!("note-out"),
        Look::NotHere => msg!("note-not-here"),
        Look::In => msg!("note-in"),
        Look::Elsewhere => msg!("note-elsewhere"),
        Look::Here => msg!("note-here"),
    }
}

/// The name of the colour that is stored as this digit.
pub fn colour(digit: u8) -> Message {
    match digit {
        0 => msg!("colour-0"),
        1 => msg!("colour-1"),
        2 => msg!("colour-2"),
        3 => msg!("colour-3"),
        4 => msg!("colour-4"),
        5 => msg!("colour-5"),
        6 => msg!("colour-6"),
        7 => msg!("colour-7"),
        8 => msg!("colour-8"),
        _ => msg!("colour-9"),
    }
}
