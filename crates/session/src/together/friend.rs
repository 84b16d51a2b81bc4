//! The friend whose link is open, and how the player stands against them.

use hunch_formats::together::{Attempt, Content, Exchange, Name, Reply, RunId, Score};
use hunch_rules::Turn;

use super::friends;
use crate::{Route, Session};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Friend {
    /// Empty if they gave none.
    pub name: Name,
    /// The reply that hid the secret, if that did not come in a plain challenge.
    pub received: Option<Exchange>,
}

/// The first player's round, as far as the second has turned it over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Race<'a> {
    pub open: &'a [Turn],
    /// How many rows lie face down after those.
    pub face_down: usize,
    /// The whole of it, once every row is open.
    pub ended: Option<&'a Attempt>,
}

impl Friend {
    /// The sender of the invitation or the reply at `route`.
    pub fn at(route: &Route) -> Self {
        match route {
            Route::Challenge(_, name) => Self {
                name: name.clone(),
                received: None,
            },
            Route::Reply(link) => match link.reply() {
                Ok(Reply {
                    name,
                    content: Content::Challenge(exchange),
                    ..
                }) => Self {
                    name,
                    received: Some(*exchange),
                },
                _ => Self::default(),
            },
            _ => Self::default(),
        }
    }

    /// What to send back for the last secret of theirs that `session` has finished.
    pub fn answer(&self, session: &Session) -> Option<(RunId, Exchange)> {
        friends::answer(session, self.received.as_ref())
    }

    /// The player's score before the round that their secret is part of.
    pub fn score(&self) -> Score {
        (self
            .received
            .as_ref()
            .map(friends::score)
            .unwrap_or_default())
        .reversed()
    }

    /// The number of that round, from 1.
    pub fn round(&self) -> u32 {
        self.score().played().saturating_add(1)
    }

    /// Their half of that round, if they played first. Each guess of `session` turns over a row.
    pub fn race(&self, session: &Session) -> Option<Race<'_>> {
        let received = self.received.as_ref().filter(|_| session.is_in_run())?;
        let attempt = Some(&received.attempt).filter(|_| received.rival.is_none())?;
        let (turns, guesses) = (attempt.round().turns(), session.turns().len());
        let (open, shown) = match session.is_over() {
            true => (turns.len(), turns.len()),
            false if friends::gives_away(received) => (0, guesses + 1),
            false => (guesses.min(turns.len()), guesses + 1),
        };
        Some(Race {
            open: &turns[..open],
            face_down: shown.min(turns.len()) - open,
            ended: (open == turns.len()).then_some(attempt),
        })
    }
}
