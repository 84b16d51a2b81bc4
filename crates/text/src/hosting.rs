//! What is said while the player hides and the computer guesses.

use hunch_rules::{Board, Position, Status, Turn, Value};
use hunch_session::you_hide::Slip;
use hunch_session::{Phase, Session};

use crate::play::{self, Prompt};
use crate::reasons::symbols;
use crate::{Message, all_of, msg, names};

pub fn prompt(session: &Session) -> Prompt {
    let guesses = session.turns().len();
    let say = match session.phase() {
        Phase::Guessing(round) => match (round.status(), round.waiting()) {
            (Status::Contradicted, _) => msg!("hide-contradiction"),
            (_, Some(guess)) => msg!("hide-is-it", guess = guess),
            (_, None) => msg!("hide-thinking"),
        },
        Phase::Over(round) if round.status() == Status::Won => {
            msg!("hide-found", guesses = guesses)
        }
        Phase::Over(_) => msg!("hide-not-found", guesses = guesses),
        Phase::Stopped(tally) => {
            let say = msg!("hide-summary", found = tally.won, played = tally.played);
            return Prompt {
                say,
                ..play::summary(tally)
            };
        }
    };
    let open = Some(session.round()).filter(|_| !session.is_over());
    Prompt {
        lead: open
            .filter(|_| guesses == 0)
            .map(|round| think_of(round.settings().board)),
        say,
        meter: open.map(|round| {
            let left = msg!("secrets-possible", count = session.position().count());
            play::meter(round).map_or(left.clone(), |guesses| {
                msg!("hide-meter", guesses = guesses, left = left)
            })
        }),
    }
}

fn think_of(board: Board) -> Message {
    match board {
        Board::Numbers(range) => msg!("hide-think-of-number", min = range.min(), max = range.max()),
        Board::Codes(shape) => {
            let (length, max) = (shape.length(), symbols::highest(shape.digits() - 1));
            match shape.repeats() {
                true => msg!(
                    "hide-think-of-code-with-repeats",
                    length = length,
                    max = max
                ),
                false => msg!("hide-think-of-code", length = length, max = max),
            }
        }
    }
}

/// `members` are the indices of the turns that conflict.
pub fn conflict(turns: &[Turn], members: &[usize]) -> Message {
    let named = members
        .iter()
        .map(|&index| names::earlier(index, turns[index]));
    msg!("hide-conflict", turns = all_of(named))
}

pub fn slip(turns: &[Turn], Slip { index, right }: Slip) -> Message {
    msg!(
        "hide-slip",
        turn = names::earlier(index, turns[index]),
        answer = names::answer(right)
    )
}

/// Why the computer asks the number that it does, unless the player has put another in its place.
pub fn halving(session: &Session) -> Option<Message> {
    let (Some(Value::Number(guess)), &Position::Numbers(Some(left))) =
        (session.round().waiting(), session.position())
    else {
        return None;
    };
    (left.count() > 2 && guess == left.middle()).then(|| {
        msg!(
            "hide-halving",
            guess = guess,
            min = left.min(),
            max = left.max()
        )
    })
}
