//! The links that pass a puzzle on.

use hunch_formats::together::Name;
use hunch_formats::{Challenge, Fields, Link, Mode, Origin, Played, Setup, Source};
use hunch_rules::{Board, Host, Status, Value};

use crate::Session;

/// The guesses of a win that had no help, if a challenge can hold them.
pub fn score_to_beat(played: &Played) -> Option<u8> {
    let round = &played.round;
    let earned = !played.hinted && played.origin != Origin::Retry && round.host() != Host::Player;
    let guesses = u8::try_from(round.turns().len()).ok();
    guesses.filter(|_| earned && round.status() == Status::Won)
}

pub fn challenge(mut setup: Setup, secret: Value, to_beat: Option<u8>) -> Link {
    // At a distance there is no hider to ask for the budget.
    if let (Mode::Duel, Board::Numbers(range)) = (setup.mode, setup.settings.board) {
        setup.settings.budget.get_or_insert(range.halvings());
    }
    let secrets = vec![secret];
    let source = Source::Challenge(Challenge { secrets, to_beat });
    Link { setup, source }
}

/// The query of `link`, with the sender's `name` if it is a challenge. The name comes first, where
/// no full stop of a chat can stick to it.
pub fn invitation(link: &Link, name: &Name) -> String {
    if name.is_empty() || !matches!(link.source, Source::Challenge(_)) {
        return link.query();
    }
    let mut sender = Fields::default();
    sender.put("name", name);
    format!("{}&{}", sender.encode(), link.query())
}

impl Session {
    /// The link that sets this round's puzzle for someone else.
    pub fn link_to_share(&self) -> Option<Link> {
        let played = self.played()?;
        let setup = played.setup();
        let source = match (self.daily(), played.round.host()) {
            (Some(day), _) => Source::Daily(day),
            (_, Host::Adversary) => Source::Adversary,
            (_, Host::Player) => Source::Player,
            (_, Host::Secret(secret)) => {
                return Some(challenge(setup, secret, score_to_beat(played)));
            }
        };
        Some(Link { setup, source })
    }
}
