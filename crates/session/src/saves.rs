//! All the saves on the shelves: those under way, and those that Erase takes.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use hunch_formats::{Day, Pieces};

use crate::puzzle::Puzzles;
use crate::store::PREFIX;
use crate::together::device::{HANDED_IN, PUPIL};
use crate::together::friends::{OWN_BOARD, PLAY};
use crate::together::letters::{OPENED, SENT, is_awaited};
use crate::together::{Friend, Match, NAME_KEY};
use crate::{Address, Game, OnShow, Session, Shelf, Shelves, Slot, Standing, retry};

const SHELVES: [Shelf; 3] = [Shelf::Page, Shelf::Tab, Shelf::Browser];

/// A game of any kind.
#[derive(Clone, Debug, PartialEq)]
pub enum Saved {
    Rounds(Session),
    Match(Match),
    Puzzles(Puzzles),
}

#[derive(Clone, Debug, PartialEq)]
pub struct UnderWay {
    /// The query that goes on with it.
    pub query: String,
    pub game: Saved,
    /// The friend who waits for its reply, if it is a round of a series.
    pub friend: Option<Friend>,
    /// When its last move was made, in milliseconds since 1970.
    pub moved: u64,
}

/// The games that this tab can go on with, the latest first. Second tries are not among them.
pub fn under_way(shelves: &dyn Shelves, today: Day) -> Vec<UnderWay> {
    let listed = keys(shelves)
        .into_iter()
        .filter_map(|key| listed(&key, shelves, today));
    let mut listed = Vec::from_iter(listed);
    listed.sort_by_key(|game| Reverse(game.moved));
    listed
}

fn keys(shelves: &dyn Shelves) -> BTreeSet<String> {
    SHELVES
        .into_iter()
        .flat_map(|shelf| shelves.keys(shelf))
        .collect()
}

/// The game that is saved under `key`, if it is under way.
fn listed(key: &str, shelves: &dyn Shelves, today: Day) -> Option<UnderWay> {
    let opened = format!("{OPENED}{}", key.strip_prefix(PREFIX)?);
    let address = match shelves.get(Shelf::Browser, &opened) {
        Some(query) => Address::new(&query, today),
        None => address_of(key, today).filter(|_| !is_nested(key))?,
    };
    let (shown, mut query, mut friend) = (OnShow::at(&address, shelves), address.query, None);
    let (game, moved) = match &shown {
        OnShow::Match(slot) => if_under_way(slot, shelves, Saved::Match),
        OnShow::Puzzles(slot, _) => if_under_way(slot, shelves, Saved::Puzzles),
        OnShow::Reply(_, _, received) => {
            let (session, moved) = shown.slot()?.find(shelves)?;
            friend = Some(Friend::at(&query));
            // Until the round has begun, the reply has the last one's result to show.
            if session.standing() != Standing::Untouched {
                query += PLAY;
            }
            is_awaited(received, &session, shelves).then_some((Saved::Rounds(session), moved))
        }
        other => if_under_way(&other.slot()?, shelves, Saved::Rounds),
    }?;
    let save = SHELVES
        .into_iter()
        .find_map(|shelf| shelves.get(shelf, key))?;
    Some(UnderWay {
        query: Pieces::of(&save).mark(&query),
        game,
        friend,
        moved,
    })
}

fn if_under_way<G: Game>(
    slot: &Slot<G>,
    shelves: &dyn Shelves,
    wrap: fn(G) -> Saved,
) -> Option<(Saved, u64)> {
    let (game, moved) = slot.find(shelves)?;
    (game.standing() == Standing::UnderWay).then(|| (wrap(game), moved))
}

/// Removes finished games, dailies among them, and what was kept for friends and teachers.
pub fn erase_finished(shelves: &mut dyn Shelves, today: Day) {
    const FOR_OTHERS: [&str; 6] = [NAME_KEY, OWN_BOARD, SENT, OPENED, HANDED_IN, PUPIL];
    // Asked first: once it is forgotten that a reply was sent, its friend would seem to wait.
    let mut going_on = keys(shelves);
    going_on.retain(|key| listed(key, shelves, today).is_some());
    for shelf in SHELVES {
        for key in shelves.keys(shelf) {
            let save = key.replacen(OPENED, PREFIX, 1);
            let stays = going_on.contains(&save) && (save != key || is_nested(&key));
            let is_for_others = FOR_OTHERS.iter().any(|start| key.starts_with(start));
            let is_finished = || standing(shelf, &key, shelves, today) == Some(Standing::Finished);
            if !stays && (is_for_others || is_finished()) {
                shelves.remove(shelf, &key);
            }
        }
    }
}

fn standing(shelf: Shelf, key: &str, shelves: &dyn Shelves, today: Day) -> Option<Standing> {
    let save = shelves.get(shelf, key);
    Some(match OnShow::at(&address_of(key, today)?, shelves) {
        OnShow::Match(slot) => slot.read(save)?.standing(),
        OnShow::Puzzles(slot, _) => slot.read(save)?.standing(),
        other => other.slot()?.read(save)?.standing(),
    })
}

/// Whether `key` is that of a second try or of a reply's round, whose link follows a full stop.
fn is_nested(key: &str) -> bool {
    let name = key.strip_prefix(PREFIX).unwrap_or_default();
    name.starts_with(&retry::FRAGMENT[1..]) || name.starts_with("reply.")
}

/// An address that reads the save under `key`.
fn address_of(key: &str, today: Day) -> Option<Address> {
    let name = key.strip_prefix(PREFIX)?;
    let query = match name.strip_prefix("puzzle.") {
        _ if key.starts_with(OWN_BOARD) || key.starts_with(SENT) => return None,
        Some(source) => format!("mode=puzzle&{source}"),
        None if is_nested(key) => name
            .trim_start_matches("reply.")
            .split_once('.')?
            .1
            .to_owned(),
        None => name.to_owned(),
    };
    Some(Address::new(&query, today))
}
