//! A class, as its teacher starts it.

use hunch_formats::together::{ClassLink, Subject};
use hunch_formats::{Link, Source};

use crate::{Shelves, World};

/// Before a game's query or a lesson's word. It holds a date, and the class that was started for it then.
pub(crate) const TODAYS: &str = "hunch.class.";

/// The class that plays what `link` does, with a new seed if its secrets are left to chance.
/// Other ways to play make none.
pub fn of_link(link: &Link, rounds: u8, world: &mut dyn World) -> Option<ClassLink> {
    let source = match &link.source {
        Source::Random => Source::Seed(new_seed(world).to_string()),
        source => source.clone(),
    };
    let setup = link.setup;
    ClassLink::new(&Link { setup, source }, rounds)
}

/// Six digits: every keyboard has them, and they spell nothing.
pub fn new_seed(world: &mut dyn World) -> u32 {
    100_000 + world.roll() % 900_000
}

/// The class to show on a poster of `link`: the one last shown today, so that opening the poster
/// again does not split the room in two, or else a new one.
pub fn for_poster(link: &Link, shelves: &dyn Shelves, world: &mut dyn World) -> Option<ClassLink> {
    let shown =
        todays(&link.query(), shelves, world).and_then(|query| ClassLink::parse(&query).ok());
    shown.or_else(|| of_link(link, ClassLink::USUAL_ROUNDS, world))
}

/// Notes that the poster of `link` shows `class`.
pub fn keep_poster(link: &Link, class: &ClassLink, shelves: &mut dyn Shelves, world: &dyn World) {
    keep_for_today(&link.query(), &class.query(), shelves, world);
}

/// The seed with which the lesson on `subject` was started today, if it was.
pub fn todays_lesson(subject: Subject, shelves: &dyn Shelves, world: &dyn World) -> Option<u32> {
    todays(subject.word(), shelves, world)?.parse().ok()
}

/// Starts the lesson on `subject` with new classes, and gives their seed.
pub fn start_lesson(subject: Subject, shelves: &mut dyn Shelves, world: &mut dyn World) -> u32 {
    let seed = new_seed(world);
    keep_for_today(subject.word(), &seed.to_string(), shelves, world);
    seed
}

/// The class at `index` among those of the lesson with `seed`. `game` is its parameters.
pub fn of_lesson(game: &str, seed: u32, index: u32) -> ClassLink {
    ClassLink::parse(&format!("{game}&seed={}", seed + index)).expect("a lesson's own game")
}

fn todays(name: &str, shelves: &dyn Shelves, world: &dyn World) -> Option<String> {
    let kept = shelves.kept(&format!("{TODAYS}{name}"))?;
    Some(
        kept.strip_prefix(&format!("{} ", world.now().today))?
            .to_owned(),
    )
}

fn keep_for_today(name: &str, text: &str, shelves: &mut dyn Shelves, world: &dyn World) {
    shelves.keep(
        &format!("{TODAYS}{name}"),
        &format!("{} {text}", world.now().today),
    );
}
