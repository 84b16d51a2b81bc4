//! A class, as its teacher starts it.

use hunch_formats::together::ClassLink;
use hunch_formats::{Link, Source};

use crate::{Shelf, Shelves, World};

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
