//! What the page says as a round goes on.

use hunch_formats::{Challenge, Link, Mode, Origin, Sitting, Source, Tally};
use hunch_rules::{Board, Doubt, Host, Range, Round, SecretError, Status, Turn, Value};

use crate::duel;
use crate::words::{self, count, guesses};

/// The three lines above the field. A screen reader hears them after every move.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Prompt {
    pub lead: String,
    pub say: String,
    pub meter: String,
}

pub const PLAY_AGAIN: &str = "Play again (Y/N)";
pub const REPEAT_SCORING: &str = "Each repeat of a digit is scored on its own.";
pub const OWN_GUESS: &str = "Or put a guess of your own in its place, as for a game on paper.";
pub const WITHOUT_COACH: &str =
    "The coach could not be loaded, so the computer guesses any secret that fits.";
pub const CONFIRM_GIVING_UP: &str = "Give up this daily? It counts as a loss.";

pub fn field_label(board: Board) -> String {
    match board {
        Board::Numbers(_) => "Enter guess".to_owned(),
        Board::Codes(shape) => format!("Enter {} digits", words::length(shape.length())),
    }
}

/// The prompt of Higher or Lower and of Bulls and Cows, with `left` secrets still possible.
pub fn prompt(round: &Round, left: u32) -> Prompt {
    let meter = meter(round, left);
    if round.host() == Host::Player {
        let (lead, say) = hosting(round);
        return Prompt { lead, say, meter };
    }
    let used = guesses(round.turns().len());
    let (lead, say) = match (round.status(), round.turns().last()) {
        (Status::GaveUp, _) => (String::new(), "You gave up.".to_owned()),
        (_, None) => opening(round),
        (status, Some(&turn)) => {
            let answer = words::answer(turn);
            let say = match (status, turn.guess) {
                (Status::Won, Value::Number(_)) => format!("You won in {used}!"),
                (Status::Won, Value::Code(_)) => "YOU WIN!".to_owned(),
                (Status::Lost, _) => format!("{answer}; You lost in {used}!"),
                (_, Value::Number(_)) => format!("{answer}; Try again."),
                (_, Value::Code(_)) => answer,
            };
            (format!("You guessed {}.", turn.guess), say)
        }
    };
    Prompt { lead, say, meter }
}

fn opening(round: &Round) -> (String, String) {
    let board = round.settings().board;
    let lead = match (round.host(), board) {
        (Host::Adversary, _) => "The computer picks no secret.",
        (_, Board::Numbers(_)) => "A new number has been generated.",
        (_, Board::Codes(_)) => "A new code has been set.",
    };
    let say = match board {
        Board::Numbers(range) => guess_between(range),
        Board::Codes(_) => format!("Find {}.", words::secrets(board)),
    };
    (lead.to_owned(), say)
}

pub(crate) fn guess_between(range: Range) -> String {
    format!(
        "Guess the secret number between {} and {}.",
        range.min(),
        range.max()
    )
}

fn hosting(round: &Round) -> (String, String) {
    let used = guesses(round.turns().len());
    let lead = match round.turns().last() {
        Some(&turn) => format!("You answered {}: {}.", turn.guess, words::answer(turn)),
        None => "Keep your secret in mind.".to_owned(),
    };
    let say = match (round.status(), round.waiting()) {
        (Status::Contradicted, _) => "No secret fits all your answers.".to_owned(),
        (Status::Won, _) => format!("Found in {used}!"),
        (Status::Playing, Some(guess)) => format!("Is it {guess}?"),
        (Status::Playing, None) => "Thinking…".to_owned(),
        _ => format!("Not found in {used}."),
    };
    (lead, say)
}

fn meter(round: &Round, left: u32) -> String {
    let used = guesses(round.turns().len());
    let possible = words::grouped(left);
    match round.guesses_left() {
        None if round.status().is_over() => format!("{used} used"),
        None => format!("{used} so far · {possible} possible"),
        Some(spare) if round.status().is_over() => format!("{} left", guesses(spare.into())),
        Some(spare) => format!("{} left · {possible} possible", guesses(spare.into())),
    }
}

/// The button over a long history.
pub fn fold(earlier: usize, unfolded: bool) -> String {
    let verb = if unfolded { "Hide" } else { "Show" };
    format!("{verb} the first {}", guesses(earlier))
}

/// What a player should know before a round's first guess.
pub fn briefing(link: &Link, sitting: &Sitting) -> String {
    let Some(played) = sitting.played() else {
        return "One hides a number, the other finds it. Then you swap.".to_owned();
    };
    let (settings, number) = (played.round.settings(), sitting.number);
    let text = match (&link.source, settings.board) {
        (Source::Adversary, _) => "It dodges: each answer is the one that leaves the most secrets.",
        (Source::Player, board) => return format!("Think of {}.", words::secrets(board)),
        (Source::Daily(_), _) if number > 0 => {
            "The daily is done. This is practice, with a random secret."
        }
        (Source::Daily(day), _) => {
            return format!("Everyone has the same secret on {day}. Your first try counts.");
        }
        (Source::Secrets(_) | Source::Challenge(_), _)
            if played.origin == Origin::Free && played.mode != Mode::Duel =>
        {
            "The link has no more secrets, so this one is random."
        }
        (
            Source::Challenge(Challenge {
                to_beat: Some(score),
                ..
            }),
            _,
        ) if number == 0 => {
            return format!(
                "A friend found this secret in {}. Can you beat that?",
                guesses((*score).into())
            );
        }
        (_, Board::Numbers(range)) if played.mode == Mode::Duel => {
            return duel::chance(range, settings.budget.unwrap_or(0));
        }
        _ if settings.strict => {
            "Strict play: every guess must be one that could still be the secret."
        }
        (_, Board::Numbers(_)) => {
            "Every answer narrows the line. Your guesses will be listed here."
        }
        (_, Board::Codes(_)) => {
            "A bull is a right digit in the right place. A cow is a right digit in another place."
        }
    };
    text.to_owned()
}

/// Why `guess` cannot be the secret.
pub fn doubt(turns: &[Turn], guess: Value, doubt: Doubt) -> String {
    match doubt {
        Doubt::Tried(index) => format!("You tried that in {}.", words::earlier(turns, index)),
        Doubt::RuledOut(index) => {
            format!("{guess} is ruled out by {}.", words::earlier(turns, index))
        }
        Doubt::NoSecret(SecretError::Below(min)) => {
            format!("{guess} is outside the range, which starts at {min}.")
        }
        Doubt::NoSecret(SecretError::Above(max)) => {
            format!("{guess} is outside the range, which ends at {max}.")
        }
        Doubt::NoSecret(SecretError::DigitAbove(max)) => {
            format!("{guess} has a digit above {max}; the secret has none.")
        }
        Doubt::NoSecret(_) => format!("{guess} repeats a digit; the secret does not."),
    }
}

/// What stands before the secret once the round is over.
pub fn reveal(round: &Round) -> &'static str {
    match round.host() {
        Host::Secret(_) => "The secret was",
        Host::Player if round.status() == Status::Won => "Your secret was",
        Host::Adversary | Host::Player => "A secret that fits every answer",
    }
}

pub fn against_friend(round: &Round, to_beat: u8) -> String {
    let ahead = (round.status() == Status::Won).then(|| round.turns().len().cmp(&to_beat.into()));
    let verdict = match ahead {
        Some(std::cmp::Ordering::Less) => "You beat",
        Some(std::cmp::Ordering::Equal) => "You matched",
        _ => "You did not beat",
    };
    format!("{verdict} your friend’s {}.", guesses(to_beat.into()))
}

pub fn summary(tally: Tally) -> Prompt {
    Prompt {
        lead: "Thanks for playing.".to_owned(),
        say: format!(
            "{} played, {} won.",
            count(tally.played, "round"),
            tally.won
        ),
        meter: match tally.best {
            0 => "The next one may be yours".to_owned(),
            best => format!("Best round: {}", count(best, "guess")),
        },
    }
}

pub fn conflict(turns: &[Turn], members: &[usize]) -> String {
    let named: Vec<String> = members.iter().map(|&i| words::earlier(turns, i)).collect();
    format!(
        "These cannot all be true: {}.",
        words::list(&named, " and ")
    )
}

/// `right` is the turn at `index` as it should have been answered.
pub fn slip(turns: &[Turn], index: usize, right: Turn) -> String {
    format!(
        "The answer to {} should be: {}.",
        words::earlier(turns, index),
        words::answer(right)
    )
}

pub fn countdown(seconds: u32) -> String {
    format!(
        "Next puzzle in {}:{:02}:{:02}",
        seconds / 3600,
        seconds / 60 % 60,
        seconds % 60
    )
}
