//! What a round says of the friend who sent its secret.

use hunch_formats::together::{Exchange, Outcome, Rival};
use hunch_session::Session;
use hunch_session::together::{Friend, friends};

use crate::play::score_to_beat;
use crate::{Message, msg, replies};

/// While a secret of theirs is looked for: who sent it, and what there is to beat or the score.
pub fn opening(friend: &Friend, session: &Session) -> Vec<Message> {
    let (name, score) = (replies::friend(&friend.name), friend.score());
    match (&friend.received, score_to_beat(session)) {
        _ if !session.is_in_run() || session.is_over() => Vec::new(),
        (Some(_), _) => vec![
            msg!("friend-round", number = friend.round(), name = name.clone()),
            msg!(
                "friend-score",
                won = score.won,
                name = name,
                lost = score.lost
            ),
        ],
        _ if friend.name.is_empty() => Vec::new(),
        (None, Some(guesses)) => vec![
            msg!("friend-challenges", name = name),
            msg!("friend-to-beat", guesses = guesses),
        ],
        (None, None) => vec![msg!("reply-hidden-back", name = name)],
    }
}

/// For the player's `answer`: who took the round or is still to play, and the score.
pub fn ending(friend: &Friend, answer: &Exchange) -> Vec<Message> {
    let (name, number) = (replies::friend(&friend.name), friend.round());
    let verdict = match (friends::outcome(answer), &answer.rival) {
        (None, _) => msg!("friend-to-play", name = name),
        (Some(outcome), &Some(Rival::ToBeat(guesses))) => match outcome {
            Outcome::Won => msg!("beat-friend", guesses = guesses),
            Outcome::Drawn => msg!("matched-friend", guesses = guesses),
            Outcome::Lost => msg!("behind-friend", guesses = guesses),
        },
        (Some(Outcome::Won), _) => msg!("friend-round-won", number = number),
        (Some(Outcome::Drawn), _) => msg!("friend-round-drawn", number = number),
        (Some(Outcome::Lost), _) => msg!("friend-round-lost", name = name, number = number),
    };
    let why = friends::was_decided_by_hint(answer).then(|| msg!("friend-hint-loses"));
    let lines = [Some(verdict), why, replies::score(friends::score(answer))];
    lines.into_iter().flatten().collect()
}

/// On Home: the name of a series that waits for the player, and where it stands.
pub fn under_way(friend: &Friend, session: &Session) -> (Message, Vec<Message>) {
    let (name, number) = (replies::friend(&friend.name), friend.round());
    let next = match friend.answer(session) {
        Some(_) => msg!("friend-send"),
        None => msg!("round-number", number = number),
    };
    let game = crate::names::screen(session);
    (msg!("friend-waits", name = name), vec![game, next])
}
