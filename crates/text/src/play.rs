//! What is said as a player guesses.

use hunch_formats::{Challenge, Origin, Source};
use hunch_rules::{Answer, Board, Host, Round, Status, Value};
use hunch_session::{Phase, Session, Tally};

use crate::reasons::symbols;
use crate::{Message, msg, names};

/// What stands above the board. A screen reader hears it after every move.
#[derive(Clone, Debug, PartialEq)]
pub struct Prompt {
    /// What must be said first, if anything.
    pub lead: Option<Message>,
    /// What just happened, or what is asked.
    pub say: Message,
    /// How the guesses stand.
    pub meter: Option<Message>,
}

/// The prompt of Higher or Lower and of Bulls and Cows.
pub fn prompt(session: &Session) -> Prompt {
    let round = match session.phase() {
        Phase::Guessing(round) | Phase::Over(round) => round,
        Phase::Stopped(tally) => return summary(tally),
    };
    let guesses = round.turns().len();
    let (lead, say) = match (round.status(), round.turns().last()) {
        (Status::GaveUp, _) => (None, msg!("gave-up")),
        (_, None) => (Some(news_of_start(round)), task(round.settings().board)),
        (status, Some(&turn)) => {
            let say = match (status, turn.guess, turn.answer) {
                (Status::Won, Value::Number(_), _) => msg!("won-in", guesses = guesses),
                (Status::Won, Value::Code(_), _) => msg!("you-win"),
                (Status::Lost, ..) => {
                    msg!("lost-in", answer = names::answer(turn), guesses = guesses)
                }
                (_, _, Answer::Low) => msg!("too-low-try-again"),
                (_, _, Answer::High) => msg!("too-high-try-again"),
                _ => names::answer(turn),
            };
            (None, say)
        }
    };
    Prompt {
        lead,
        say,
        meter: meter(round),
    }
}

fn news_of_start(round: &Round) -> Message {
    match (round.host(), round.settings().board) {
        (Host::Adversary, _) => msg!("no-secret-picked"),
        (_, Board::Numbers(_)) => msg!("new-number"),
        (_, Board::Codes(_)) => msg!("new-code"),
    }
}

/// What there is to find.
pub fn task(board: Board) -> Message {
    match board {
        Board::Numbers(range) => msg!("guess-between", min = range.min(), max = range.max()),
        Board::Codes(shape) => {
            let (length, max) = (shape.length(), symbols::highest(shape.digits() - 1));
            match shape.repeats() {
                true => msg!("find-code-with-repeats", length = length, max = max),
                false => msg!("find-code", length = length, max = max),
            }
        }
    }
}

/// Nothing where the sentence that ends the round has counted the guesses.
pub fn meter(round: &Round) -> Option<Message> {
    let guesses = round.turns().len();
    match (round.status(), round.guesses_left(), round.settings().board) {
        (Status::Won, _, Board::Numbers(_)) | (Status::Lost, ..) => None,
        (Status::Won | Status::GaveUp, ..) => Some(msg!("guesses-used", guesses = guesses)),
        (_, Some(left), _) => Some(msg!("guesses-left", guesses = left)),
        (_, None, _) => (guesses > 0).then(|| msg!("guesses-used", guesses = guesses)),
    }
}

pub fn field_label(board: Board) -> Message {
    match board {
        Board::Numbers(_) => msg!("enter-guess"),
        Board::Codes(shape) => msg!("enter-digits", length = shape.length()),
    }
}

/// What a player should know before the first guess, and after it how many secrets are left.
pub fn aside(session: &Session) -> Message {
    let briefing = session.turns().is_empty().then(|| briefing(session));
    briefing
        .flatten()
        .unwrap_or_else(|| msg!("secrets-possible", count = session.position().count()))
}

fn briefing(session: &Session) -> Option<Message> {
    let played = session.played();
    if let Some(guesses) = score_to_beat(session) {
        return Some(msg!("about-challenge", guesses = guesses));
    }
    match (&session.link().source, played.origin) {
        (Source::Adversary, _) => Some(msg!("about-adversary")),
        (Source::Daily(_), Origin::Free) => Some(msg!("about-practice")),
        (_, Origin::Daily(day)) if day == played.began => Some(msg!("about-daily")),
        (Source::Secrets(_) | Source::Challenge(_), Origin::Free) => Some(msg!("about-run-out")),
        _ => played.round.settings().strict.then(|| msg!("about-strict")),
    }
}

pub(crate) fn score_to_beat(session: &Session) -> Option<u8> {
    match session.link().source {
        Source::Challenge(Challenge { to_beat, .. }) if session.number() == 0 => to_beat,
        _ => None,
    }
}

/// The secret, once the round is over, unless none fits.
pub fn reveal(round: &Round) -> Option<Message> {
    let secret = round.secret()?;
    Some(match round.host() {
        Host::Secret(_) => msg!("secret-was", secret = secret),
        Host::Player if round.status() == Status::Won => msg!("your-secret-was", secret = secret),
        Host::Adversary | Host::Player => msg!("secret-that-fits", secret = secret),
    })
}

pub fn summary(tally: Tally) -> Prompt {
    Prompt {
        lead: Some(msg!("thanks")),
        say: msg!("rounds-summary", played = tally.played, won = tally.won),
        meter: (tally.best > 0).then(|| msg!("best-round", guesses = tally.best)),
    }
}
