//! What an address has on show, for whoever stands beside its screen: a sheet, Home or Erase.

use hunch_formats::PuzzleLink;
use hunch_formats::together::{
    ClassLink, Content, Exchange, MatchLink, Name, Reply, ResultsLink, RunId,
};

use crate::puzzle::{self, Puzzles};
use crate::together::{Match, class, friends};
use crate::{Address, Session, Shelves, Slot};

#[derive(Clone, PartialEq)]
pub enum OnShow {
    Rounds(Slot<Session>),
    /// A pupil's run.
    Class(ClassLink),
    /// A friend's reply, which may hide a secret back.
    Reply(RunId, Name, Box<Exchange>),
    Match(Slot<Match>),
    /// With whether the link offers hints.
    Puzzles(Slot<Puzzles>, bool),
    /// The teacher's page, at this class if the address names one.
    Results(Option<ClassLink>),
    /// A screen with no game, or a link that is refused.
    Other,
}

impl OnShow {
    pub fn at(address: &Address, shelves: &dyn Shelves) -> Self {
        Self::read(address, shelves).unwrap_or(Self::Other)
    }

    fn read(address: &Address, shelves: &dyn Shelves) -> Option<Self> {
        let query = &address.query;
        Some(match address.mode().as_str() {
            "class" => Self::Class(ClassLink::parse(query).ok()?),
            "match" => Self::Match(Slot::new(MatchLink::parse(query).ok()?)),
            "puzzle" => {
                let link = PuzzleLink::parse(query).ok()?;
                Self::Puzzles(puzzle::slot(&link.source, shelves).ok()?, link.hints)
            }
            "results" => Self::Results(ResultsLink::parse(query).ok()?.class),
            "reply" => {
                let reply = Reply::parse(query).ok()?;
                match reply.content {
                    Content::Class(class, _) => Self::Results(Some(class)),
                    Content::Challenge(exchange) => Self::Reply(reply.id, reply.name, exchange),
                }
            }
            _ => Self::Rounds(address.rounds().ok()?),
        })
    }

    /// Where its rounds are kept, if it has any.
    pub fn slot(&self) -> Option<Slot<Session>> {
        match self {
            Self::Rounds(slot) => Some(slot.clone()),
            Self::Class(class) => Some(class::slot(class)),
            Self::Reply(id, _, exchange) => friends::slot(*id, exchange),
            _ => None,
        }
    }

    pub fn session(&self, shelves: &dyn Shelves) -> Option<Session> {
        self.slot()?.load(shelves)
    }
}
