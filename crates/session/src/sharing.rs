//! The links that pass a puzzle on.

use hunch_formats::{Challenge, Link, Mode, Origin, Played, Setup, Source};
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

impl Session {
    /// The link that sets this round's puzzle for someone else.
    pub fn link_to_share(&self) -> Link {
        let played = self.played();
        let setup = played.setup();
        let source = match (self.daily(), played.round.host()) {
            (Some(day), _) => Source::Daily(day),
            (_, Host::Adversary) => Source::Adversary,
            (_, Host::Player) => Source::Player,
            (_, Host::Secret(secret)) => return challenge(setup, secret, score_to_beat(played)),
        };
        Link { setup, source }
    }
}
