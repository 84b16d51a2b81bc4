//! What only Duel has: two seats, their names and their score. Seats count from 0.

use std::cmp::Ordering;

use hunch_formats::{Link, Mode, Sitting, Source, Stage, Tally};
use hunch_rules::Status;
use hunch_rules::entry;

pub use crate::budget::read_budget;
use crate::{Refusal, Session, Shelf, Shelves};

pub const MAX_NAME_CHARS: usize = 20;
/// The pair is kept apart from any one link's save, so that it outlasts a change of settings.
const PAIR_KEY: &str = "hunch.pair";

pub fn hider(session: &Session) -> usize {
    (session.sitting.number % 2) as usize
}

pub fn guesser(session: &Session) -> usize {
    1 - hider(session)
}

/// Who took the round, once it has ended.
pub fn round_winner(session: &Session) -> Option<usize> {
    match session.round()?.status() {
        Status::Won => Some(guesser(session)),
        Status::Lost | Status::GaveUp => Some(hider(session)),
        Status::Playing | Status::Contradicted => None,
    }
}

/// Who has taken more rounds, unless it is a draw.
pub fn leader(session: &Session) -> Option<usize> {
    let [first, second] = session.sitting.tally.points;
    match first.cmp(&second) {
        Ordering::Greater => Some(0),
        Ordering::Less => Some(1),
        Ordering::Equal => None,
    }
}

/// A challenge is played against someone far away, not by the pair at this device.
pub fn is_played_by_pair(link: &Link) -> bool {
    link.setup.mode == Mode::Duel && !matches!(link.source, Source::Challenge(_))
}

/// Whether the pair hides its own secrets. All tabs then share one duel, and the turns go on
/// through a change of settings.
pub(crate) fn is_shared(link: &Link) -> bool {
    link.setup.mode == Mode::Duel && link.source == Source::Random
}

impl Session {
    pub(crate) fn name(&mut self, seat: usize, name: &str) -> Result<(), Refusal> {
        let name: String = name.chars().take(MAX_NAME_CHARS).collect();
        let name = name.trim_matches(|c: char| c.is_whitespace() || entry::is_invisible(c));
        *self.sitting.names.get_mut(seat).ok_or(Refusal::OutOfTurn)? = name.to_owned();
        Ok(())
    }

    /// Takes the names, the score and whose turn it is to hide, as the last tab to change them left them.
    pub(crate) fn load_pair(&mut self, shelves: &dyn Shelves) {
        let link = self.link();
        let stored = is_played_by_pair(link).then(|| shelves.get(Shelf::Browser, PAIR_KEY));
        if let Some(Ok(pair)) = stored.flatten().map(|text| Sitting::decode(&text, link)) {
            if is_shared(link) && self.sitting.stage == Stage::AskSecret {
                self.sitting.number = pair.number;
            }
            (self.sitting.names, self.sitting.tally.points) = (pair.names, pair.tally.points);
        }
    }

    pub(crate) fn save_pair(&self, shelves: &mut dyn Shelves) {
        if is_played_by_pair(self.link()) {
            let pair = Sitting {
                number: self.sitting.number + u32::from(self.is_over()),
                names: self.sitting.names.clone(),
                tally: Tally {
                    points: self.sitting.tally.points,
                    ..Tally::default()
                },
                ..Sitting::new(Stage::AskSecret)
            };
            // An older pair must not come back over one that could not be written.
            if !shelves.set(Shelf::Browser, PAIR_KEY, &pair.encode()) {
                shelves.remove(Shelf::Browser, PAIR_KEY);
            }
        }
    }
}
