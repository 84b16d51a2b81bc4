//! A class, from the teacher's link to a pupil's reply.

use std::fmt;
use std::rc::Rc;

use hunch_formats::together::{ClassLink, Content, Name, Reply, RunId};
use hunch_formats::{Link, Source};

use super::attempt;
use crate::series::{Purpose, Series};
use crate::{Session, Shelf, Shelves, Slot, World};

/// Why a run cannot be handed in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HandInRefusal {
    /// A round is still to be played.
    Unfinished,
    Nameless,
    NameTooLong,
}

/// The class that plays what `link` does, with a new seed if its secrets are left to chance.
/// Other ways to play make none.
pub fn of_link(link: &Link, rounds: u8, world: &mut dyn World) -> Option<ClassLink> {
    let source = match &link.source {
        Source::Random => Source::Seed(new_seed(world)),
        source => source.clone(),
    };
    let setup = link.setup;
    ClassLink::new(&Link { setup, source }, rounds)
}

/// Six digits: every keyboard has them, and they spell nothing.
pub fn new_seed(world: &mut dyn World) -> String {
    (100_000 + world.roll() % 900_000).to_string()
}

/// The class to show on a poster of `link`: the one last shown today in this tab, so that opening
/// the poster again does not split the room in two, or else a new one.
pub fn for_poster(link: &Link, shelves: &dyn Shelves, world: &mut dyn World) -> Option<ClassLink> {
    let shown = shelves.get(Shelf::Tab, &poster_key(link, world));
    let shown = shown.and_then(|query| ClassLink::parse(&query).ok());
    shown.or_else(|| of_link(link, ClassLink::USUAL_ROUNDS, world))
}

/// Notes that the poster of `link` shows `class`.
pub fn keep_poster(link: &Link, class: &ClassLink, shelves: &mut dyn Shelves, world: &dyn World) {
    shelves.set(Shelf::Tab, &poster_key(link, world), &class.query());
}

fn poster_key(link: &Link, world: &dyn World) -> String {
    format!("hunch.class.{}.{}", world.now().today, link.query())
}

/// Where a pupil's run through `class` is kept.
pub fn slot(class: &ClassLink) -> Slot<Session> {
    Slot::new(Series {
        link: Rc::new(class.link().clone()),
        key: class.query(),
        purpose: Purpose::Run(Some(class.rounds())),
    })
}

/// The reply for all the rounds of `session`, under the `typed` name.
pub fn reply(class: &ClassLink, session: &Session, typed: &str) -> Result<Reply, HandInRefusal> {
    let run = session.run.as_ref().ok_or(HandInRefusal::Unfinished)?;
    let rounds = run.earlier.iter().chain(session.played());
    let attempts: Vec<_> = rounds.map_while(attempt).collect();
    if attempts.len() != usize::from(class.rounds()) {
        return Err(HandInRefusal::Unfinished);
    }
    let name = Name::read(typed).map_err(|_| HandInRefusal::NameTooLong)?;
    if name.is_empty() {
        return Err(HandInRefusal::Nameless);
    }
    let content = Content::Class(class.clone(), attempts);
    Ok(Reply::new(RunId(run.id), name, content))
}

impl fmt::Display for HandInRefusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "not handed in: {self:?}")
    }
}

impl std::error::Error for HandInRefusal {}
