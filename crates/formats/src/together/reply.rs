use std::fmt;

use hunch_rules::Value;

use super::{Attempt, ClassLink, Name, Score};
use crate::Setup;

/// Tells one run through a challenge or a class from all others. It is drawn at random.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct RunId(pub u64);

impl fmt::Display for RunId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

/// A link of `mode=reply`: how somebody did, on its way back to a friend or a teacher.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reply {
    /// The run that it reports. One id counts once.
    pub id: RunId,
    /// Its sender.
    pub name: Name,
    /// What was played, and how.
    pub content: Content,
}

/// What a reply answers. A third kind would need a new version of the format.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Content {
    /// A friend's challenge.
    Challenge(Box<Exchange>),
    /// This class, with an attempt for each of its rounds.
    Class(ClassLink, Vec<Attempt>),
}

/// One step of a match at a distance. It holds all that the next step needs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Exchange {
    /// The game, with the settings that every attempt here was played by.
    pub setup: Setup,
    /// How the sender did.
    pub attempt: Attempt,
    /// What that is measured against. With nothing, it waits for the receiver's next attempt.
    pub rival: Option<Rival>,
    /// The sender's score before this attempt.
    pub score: Score,
    /// The secret that the sender hides back.
    pub hidden: Option<Value>,
}

/// The receiver's half of a round.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Rival {
    /// The guesses to beat that came with the challenge.
    ToBeat(u8),
    /// The receiver's attempt at the sender's last secret.
    Attempt(Attempt),
}

impl Exchange {
    /// The first step: `attempt` at a challenge of `setup`.
    pub fn new(setup: Setup, attempt: Attempt) -> Self {
        let settings = attempt.round().settings();
        Self {
            setup: Setup { settings, ..setup },
            attempt,
            rival: None,
            score: Score::default(),
            hidden: None,
        }
    }
}

impl Reply {
    /// The reply of the run `id`.
    pub fn new(id: RunId, name: Name, content: Content) -> Self {
        Self { id, name, content }
    }
}
