//! What Statistics says of games, rounds and files.

use hunch_formats::export::{FileError, MAX_BYTES};
use hunch_formats::{Mode, Origin, Summary};
use hunch_protocol::Failure;
use hunch_protocol::clerk::Imported;
use hunch_rules::{Host, Status};
use hunch_session::statistics::{Hider, Kind, is_gradable};

use crate::{Message, msg, names, sentences};

/// A game's name, and what sets it apart from the usual one.
pub fn kind(kind: Kind) -> (Message, Vec<Message>) {
    let Kind::Other {
        mode,
        pieces,
        board,
        hider,
    } = kind
    else {
        return (msg!("game-daily"), Vec::new());
    };
    let way = match hider {
        Hider::Secret => None,
        Hider::Adversary => Some(msg!("mark-adversary")),
        Hider::Player => Some(msg!("mark-you-hide")),
    };
    let size = (board != pieces.usual_board(mode)).then(|| names::secrets(board));
    (names::game(mode), way.into_iter().chain(size).collect())
}

/// `Daily #25: won in 5 guesses`.
pub fn round(round: &Summary) -> Message {
    let game = match round.origin {
        Origin::Daily(day) => msg!("daily-title", number = day.daily_number()),
        _ => names::game(round.mode),
    };
    let guesses = round.guesses;
    match (round.host, round.status) {
        (Host::Player, Status::Won) => msg!("share-computer-found", game = game, guesses = guesses),
        // Either of the two players may have found it.
        (_, Status::Won) if round.mode == Mode::Duel => {
            msg!("share-found", game = game, guesses = guesses)
        }
        (_, Status::Won) => msg!("past-won", game = game, guesses = guesses),
        _ => msg!("share-not-found", game = game, guesses = guesses),
    }
}

/// Its date, its marks and its skill.
pub fn details(round: &Summary) -> Vec<Message> {
    let mut details = vec![msg!("stats-date", day = round.began)];
    details.extend(names::marks_of(
        round.host,
        round.settings.strict,
        round.origin,
        round.hinted,
    ));
    details.extend(
        round
            .grade
            .filter(|_| is_gradable(round))
            .map(|grade| match grade.exact {
                true => msg!("past-skill", skill = grade.skill),
                false => msg!("past-skill-estimate", skill = grade.skill),
            }),
    );
    details
}

/// What an import has brought. Rounds go unmentioned where a file had only other things.
pub fn imported(
    Imported {
        added,
        known,
        classes,
        replies,
        others,
    }: Imported,
) -> Message {
    let rounds = (added + known > 0).then(|| msg!("imported", rounds = added, known = known));
    let mut parts = Vec::from_iter(rounds);
    parts.extend(
        (classes > 0).then(|| msg!("imported-classes", classes = classes, replies = replies)),
    );
    parts.extend((others > 0).then(|| msg!("imported-others", count = others)));
    parts
        .into_iter()
        .reduce(|text, next| sentences(text, [next]))
        .unwrap_or(msg!("imported-nothing"))
}

pub fn failure(failure: &Failure) -> Message {
    let error = match failure {
        Failure::File(error) => error,
        Failure::Unreachable => return msg!("part-failed"),
        Failure::Storage | Failure::Malformed => return msg!("stats-no-storage"),
    };
    let why = match error {
        FileError::TooLarge => msg!("file-too-large", megabytes = MAX_BYTES / 1_000_000),
        &FileError::NotJson(line, column) => msg!("file-not-json", line = line, column = column),
        FileError::Newer => msg!("file-newer"),
        FileError::Round(number, field) => {
            msg!("file-bad-round", number = *number, field = field.as_str())
        }
        &FileError::Item(number) => msg!("file-bad-item", number = number),
        FileError::NotAHistory => msg!("file-not-a-history"),
    };
    msg!("import-refused", why = why)
}
