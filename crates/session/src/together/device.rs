//! A device that pupils take turns at. It keeps every result, since none may have been sent yet.

use hunch_formats::together::{ClassLink, Content, Name, Reply};

use super::class::{self, HandInRefusal};
use crate::{Action, Session, Shelf, Shelves, World};

/// Before a class's query. It holds the codes of the replies, with spaces between them.
pub(crate) const HANDED_IN: &str = "hunch.handed-in.";
/// The pupil's name, where only one uses the device.
pub(crate) const PUPIL: &str = "hunch.pupil";

/// The replies that were made here for `class`, the oldest first.
pub fn results(class: &ClassLink, shelves: &dyn Shelves) -> Vec<Reply> {
    let key = key(class);
    let codes = (shelves.get(Shelf::Page, &key)).or_else(|| shelves.get(Shelf::Browser, &key));
    let codes = codes.unwrap_or_default();
    codes.split(' ').flat_map(Reply::decode).collect()
}

/// The reply that was made for the run of `session`, if any.
pub fn result_of(class: &ClassLink, session: &Session, shelves: &dyn Shelves) -> Option<Reply> {
    let id = session.run.as_ref()?.id;
    (results(class, shelves).into_iter()).find(|reply| reply.id.0 == id)
}

/// The name to offer for the run of `session`. It is never that of the pupil before.
pub fn likely_name(class: &ClassLink, session: &Session, shelves: &dyn Shelves) -> Name {
    let usual = (shelves.get(Shelf::Browser, PUPIL)).filter(|_| results(class, shelves).is_empty());
    match result_of(class, session, shelves) {
        Some(reply) => reply.name,
        None => Name::read(&usual.unwrap_or_default()).unwrap_or_default(),
    }
}

/// Makes and keeps the reply for the run of `session`. It is a second try if an earlier run was
/// handed in here under the same name.
pub fn hand_in(
    class: &ClassLink,
    session: &Session,
    typed: &str,
    shelves: &mut dyn Shelves,
    world: &mut dyn World,
) -> Result<Reply, HandInRefusal> {
    let (mut reply, mut all) = (
        class::reply(class, session, typed)?,
        results(class, shelves),
    );
    let place = all.iter().position(|kept| kept.id == reply.id);
    let (place, name) = (place.unwrap_or(all.len()), folded(&reply.name));
    if let Content::Class(_, attempts) = &mut reply.content
        && all[..place].iter().any(|kept| folded(&kept.name) == name)
    {
        attempts.iter_mut().for_each(|it| it.replayed = true);
    }
    all.splice(place..all.len().min(place + 1), [reply.clone()]);

    let codes = Vec::from_iter(all.iter().map(Reply::encode)).join(" ");
    match shelves.set(Shelf::Browser, &key(class), &codes) {
        true => shelves.remove(Shelf::Page, &key(class)),
        false => drop(shelves.set(Shelf::Page, &key(class), &codes)),
    }
    match all.iter().all(|kept| folded(&kept.name) == name) {
        true => drop(shelves.set(Shelf::Browser, PUPIL, reply.name.as_str())),
        false => shelves.remove(Shelf::Browser, PUPIL),
    }
    (class::slot(class).apply(session, Action::HandedIn, shelves, world)).ok();
    Ok(reply)
}

/// Whether `reply` is marked as a second try.
pub fn is_second_try(reply: &Reply) -> bool {
    matches!(&reply.content, Content::Class(_, attempts) if attempts.iter().any(|it| it.replayed))
}

/// Starts a new run, unless the last has yet to be handed in: another tab may have started one.
pub fn next_pupil(class: &ClassLink, shelves: &mut dyn Shelves, world: &mut dyn World) {
    let slot = class::slot(class);
    let last = slot.open(shelves, world).game;
    if last.is_handed_in() {
        slot.apply(&last, Action::Replay, shelves, world).ok();
    }
}

fn key(class: &ClassLink) -> String {
    format!("{HANDED_IN}{}", class.query())
}

fn folded(name: &Name) -> String {
    name.as_str().to_lowercase()
}
