use hunch_formats::{Stage, Tally};
use hunch_rules::{Host, Round, Status, Value};

use crate::Session;

/// What is waiting for whom.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase<'a> {
    /// Duel's hider is to give the secret.
    AskSecret,
    /// Duel's hider is to give the budget.
    AskBudget,
    /// The player is to guess.
    Guessing(&'a Round),
    /// The computer is to guess.
    Thinking(&'a Round),
    /// The hiding player is to answer this guess.
    Answering(&'a Round, Value),
    /// The hiding player is to change an answer, since no secret fits them all.
    Contradicted(&'a Round),
    /// The player is to say whether there is another round.
    Over(&'a Round),
    /// There was not.
    Stopped(Tally),
}

impl Session {
    pub fn phase(&self) -> Phase<'_> {
        let round = match &self.sitting.stage {
            _ if self.sitting.stopped => return Phase::Stopped(self.sitting.tally),
            Stage::AskSecret => return Phase::AskSecret,
            Stage::AskBudget(_) => return Phase::AskBudget,
            Stage::Play(played) => &played.round,
        };
        match (round.status(), round.host(), round.waiting()) {
            (Status::Won | Status::Lost | Status::GaveUp, ..) => Phase::Over(round),
            (Status::Contradicted, ..) => Phase::Contradicted(round),
            (Status::Playing, Host::Player, Some(guess)) => Phase::Answering(round, guess),
            (Status::Playing, Host::Player, None) => Phase::Thinking(round),
            (Status::Playing, ..) => Phase::Guessing(round),
        }
    }
}
