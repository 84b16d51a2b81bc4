//! The phrases that longer sentences are made of.

use hunch_formats::{Mode, Origin, Played};
use hunch_rules::{Answer, Board, Host, Turn, Value};

pub const fn game(mode: Mode) -> &'static str {
    match mode {
        Mode::Solo => "Higher or Lower",
        Mode::Duel => "Duel",
        Mode::Bulls => "Bulls and Cows",
    }
}

/// `5,040`.
pub fn grouped(number: u32) -> String {
    if number < 1000 {
        number.to_string()
    } else {
        format!("{},{:03}", grouped(number / 1000), number % 1000)
    }
}

/// `1 bull`, `2 bulls`, `3 guesses`.
pub fn count(number: u32, noun: &str) -> String {
    let ending = match number {
        1 => "",
        _ if noun.ends_with('s') => "es",
        _ => "s",
    };
    format!("{} {noun}{ending}", grouped(number))
}

pub fn guesses(number: usize) -> String {
    count(number as u32, "guess")
}

/// `a, b and c`.
pub fn list(items: &[String], last_joint: &str) -> String {
    let mut text = String::new();
    for (index, item) in items.iter().enumerate() {
        text += match index {
            0 => "",
            _ if index + 1 == items.len() => last_joint,
            _ => ", ",
        };
        text += item;
    }
    text
}

/// A code's length, as in `Enter four digits`.
pub fn length(places: u8) -> &'static str {
    match places {
        3 => "three",
        4 => "four",
        5 => "five",
        _ => "six",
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
pub fn answer(turn: Turn) -> String {
    answer_joined(turn, ", ")
}

/// The same for a button, with the bulls above the cows.
pub fn answer_in_lines(turn: Turn) -> String {
    answer_joined(turn, ",\n")
}

fn answer_joined(turn: Turn, joint: &str) -> String {
    match (score(turn), turn.answer) {
        (Some((bulls, cows)), _) => {
            count(bulls.into(), "bull") + joint + &count(cows.into(), "cow")
        }
        (None, Answer::Low) => "Too low".to_owned(),
        (None, Answer::High) => "Too high".to_owned(),
        (None, _) => "Correct".to_owned(),
    }
}

/// `guess 2 (25: Too low)`.
pub fn earlier(turns: &[Turn], index: usize) -> String {
    let turn = turns[index];
    format!("guess {} ({}: {})", index + 1, turn.guess, answer(turn))
}

/// What a secret of `board` is.
pub fn secrets(board: Board) -> String {
    match board {
        Board::Numbers(range) => format!("a whole number from {} to {}", range.min(), range.max()),
        Board::Codes(shape) => format!(
            "{} {}digits from 0 to {}{}",
            length(shape.length()),
            if shape.repeats() { "" } else { "different " },
            shape.digits() - 1,
            if shape.repeats() {
                ", repeats allowed"
            } else {
                ""
            },
        ),
    }
}

/// `Daily #25`, `Bulls and Cows`.
pub fn title(played: &Played) -> String {
    match played.origin {
        Origin::Daily(day) => format!("Daily #{}", day.daily_number()),
        _ => game(played.mode).to_owned(),
    }
}

/// What sets a round apart from a plain one.
pub fn marks(played: &Played) -> Vec<&'static str> {
    let host = played.round.host();
    let all = [
        (host == Host::Adversary, "adversary"),
        (host == Host::Player, "you hide"),
        (played.round.settings().strict, "strict"),
        (played.origin == Origin::Seeded, "seeded"),
        (played.origin == Origin::Challenge, "challenge"),
        (played.origin == Origin::Retry, "second try"),
        (played.hinted, "hinted"),
    ];
    all.iter()
        .filter(|mark| mark.0)
        .map(|mark| mark.1)
        .collect()
}
