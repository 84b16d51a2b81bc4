use std::fmt;

use hunch_rules::Value;

use super::{Attempt, ClassLink, Name, Score, query, wire};
use crate::seal::{seal, unseal};
use crate::{LinkError, Problem, Setup};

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
#[non_exhaustive]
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
#[non_exhaustive]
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
    /// The most characters in a code. A link has room for [`Link::MAX_CHARS`](crate::Link::MAX_CHARS),
    /// which ten rounds of a hundred seven-digit guesses fit; a longer reply can still be pasted.
    pub const MAX_CHARS: usize = 32_768;

    /// The reply of the run `id`.
    pub fn new(id: RunId, name: Name, content: Content) -> Self {
        Self { id, name, content }
    }

    /// Reads a query string.
    pub fn parse(query: &str) -> Result<Self, LinkError> {
        let fields = query::read(query, &["reply"])?;
        // An `&` put into a code can leave a second `r` behind it.
        let code = fields.one("r").map_err(|_| Problem::Damaged);
        code.and_then(|code| Self::decode(code.unwrap_or_default()))
            .map_err(|problem| fields.refuse("r", problem))
    }

    /// The query that opens it, without its `?`.
    pub fn query(&self) -> String {
        format!("mode=reply&r={}", self.encode())
    }

    /// The value of the parameter `r`. `docs/links.md` gives the layout.
    pub fn encode(&self) -> String {
        seal(wire::write(self))
    }

    /// Reads the value of the parameter `r`, in any letter case.
    pub fn decode(code: &str) -> Result<Self, Problem> {
        if code.len() > Self::MAX_CHARS {
            return Err(Problem::TooLong);
        }
        wire::read(&unseal(code)?).ok_or(Problem::Damaged)
    }
}
