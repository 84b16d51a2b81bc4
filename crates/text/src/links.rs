//! Why a link cannot be played.

use hunch_formats::{Day, Link, LinkError, Problem};
use hunch_rules::entry::MAX_CHARS;

use crate::{Message, msg, names, one_of, refusal};

/// Names the parameter, its value and what is allowed.
pub fn refusal(error: &LinkError) -> Message {
    match (&error.problem, coming_daily(error)) {
        (Problem::TooLong | Problem::Clues(_), _) => return problem(&error.problem),
        (Problem::Foreign, _) => return msg!("link-foreign", name = error.name),
        (&Problem::NoSuchDaily(today), _) if today < Day::FIRST_DAILY => {
            return msg!(
                "link-before-dailies",
                today = today,
                first = Day::FIRST_DAILY
            );
        }
        (&Problem::NoSuchDaily(today), Some(day)) => {
            return msg!("link-coming-daily", day = day, today = today);
        }
        _ => {}
    }
    let mut value: String = error.value.chars().take(MAX_CHARS).collect();
    if value.len() < error.value.len() {
        value.push('…');
    }
    msg!(
        "link-parameter",
        name = error.name,
        value = value,
        why = problem(&error.problem)
    )
}

/// The day of a daily that has yet to open here, as one from further east may.
pub fn coming_daily(error: &LinkError) -> Option<Day> {
    let Problem::NoSuchDaily(today) = error.problem else {
        return None;
    };
    Day::parse(&error.value).filter(|&day| Day::FIRST_DAILY <= today && today < day)
}

pub fn problem(problem: &Problem) -> Message {
    match *problem {
        Problem::Clues(ref error) => crate::clues::refusal(error),
        Problem::Foreign => msg!("link-fixed-by", other = "mode"),
        Problem::TooLong => msg!("link-too-long", limit = Link::MAX_CHARS),
        Problem::TooManySecrets => msg!("link-too-many-secrets", limit = Link::MAX_SECRETS),
        Problem::Blank => msg!("link-blank"),
        Problem::Twice => msg!("link-twice"),
        Problem::NotOneOf(words) => msg!("link-one-of", words = one_of(words.iter().copied())),
        Problem::NotBetween(min, max, None) => msg!("link-between", min = min, max = max),
        Problem::NotBetween(min, max, Some(cause)) => {
            msg!(
                "link-between-because",
                min = min,
                max = max,
                why = refusal::entry(cause)
            )
        }
        Problem::NoSecret(board, cause) => {
            msg!(
                "link-no-secret",
                secrets = names::secrets(board),
                why = refusal::secret(cause)
            )
        }
        Problem::EmptyRange(min, max) => msg!("link-empty-range", min = min, max = max),
        Problem::TooFewDigits(length) => msg!("link-too-few-digits", length = length),
        Problem::SecondSource(other) => msg!("link-second-source", other = other),
        Problem::NotInGame(mode) => msg!("link-not-in-game", game = names::game(mode)),
        Problem::FixedBy(other) => msg!("link-fixed-by", other = other),
        Problem::Colours => msg!("link-colours"),
        Problem::NeedsOneEach(other) => msg!("link-needs-one-each", other = other),
        Problem::Damaged => msg!("link-damaged"),
        Problem::Newer => msg!("link-newer"),
        // Written as a link writes them.
        Problem::NoSuchDaily(today) => {
            msg!(
                "link-no-such-daily",
                first = Day::FIRST_DAILY.to_string(),
                today = today.to_string()
            )
        }
    }
}
