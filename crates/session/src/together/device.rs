//! A device that pupils take turns at. It keeps every reply, since none may have been sent yet.

use hunch_formats::together::{ClassLink, Content, Name, Reply};

use super::{ClassAction, ClassRun};
use crate::{Shelf, Shelves, Slot, World};

/// Before a class's id. It holds the codes of the replies, with spaces between them.
pub(crate) const HANDED_IN: &str = "hunch.handed-in.";
/// The pupil's name, where only one uses the device.
pub(crate) const PUPIL: &str = "hunch.pupil";

/// Why a run was not handed in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum HandInRefusal {
    /// A round is still to be played, or another tab has gone on to the next pupil.
    Unfinished,
    Nameless,
    NameTooLong,
    /// This name has handed in here before, so the pupil must say whether that was them.
    Namesake(Name),
}

/// The replies that were made here for `class`, the oldest first.
pub fn results(class: &ClassLink, shelves: &dyn Shelves) -> Vec<Reply> {
    let codes = shelves.kept(&key(class)).unwrap_or_default();
    codes
        .split(' ')
        .flat_map(|code| Reply::decode(code, class.pieces()))
        .collect()
}

/// The name to offer for a run of `class`. It is never that of the pupil before.
pub fn likely_name(class: &ClassLink, shelves: &dyn Shelves) -> Name {
    let usual = (shelves.get(Shelf::Browser, PUPIL)).filter(|_| results(class, shelves).is_empty());
    Name::read(&usual.unwrap_or_default()).unwrap_or_default()
}

/// Makes and keeps the reply for `run`, under the `typed` name, and drops its rounds. `is_second_try`
/// is the pupil's word on whether an earlier reply with that name is theirs.
pub fn hand_in(
    run: &ClassRun,
    typed: &str,
    is_second_try: Option<bool>,
    shelves: &mut dyn Shelves,
    world: &mut dyn World,
) -> Result<Reply, HandInRefusal> {
    let (class, slot) = (&run.class, Slot::<ClassRun>::new(run.class.clone()));
    let attempts = run
        .attempts()
        .filter(|_| slot.newer(run, shelves, world).is_none());
    let mut attempts = attempts.ok_or(HandInRefusal::Unfinished)?;
    let name = Name::read(typed).or(Err(HandInRefusal::NameTooLong))?;
    if name.is_empty() {
        return Err(HandInRefusal::Nameless);
    }
    let mut all = results(class, shelves);
    let is_namesake = |kept: &Reply| kept.name.is_like(&name);
    if all.iter().any(is_namesake) {
        let replayed = is_second_try.ok_or_else(|| HandInRefusal::Namesake(name.clone()))?;
        attempts
            .iter_mut()
            .for_each(|attempt| attempt.replayed = replayed);
    }
    match all.iter().all(is_namesake) {
        true => drop(shelves.set(Shelf::Browser, PUPIL, name.as_str())),
        false => shelves.remove(Shelf::Browser, PUPIL),
    }
    let reply = Reply::new(run.id, name, Content::Class(class.clone(), attempts));
    all.push(reply.clone());
    let codes = Vec::from_iter(all.iter().map(Reply::encode)).join(" ");
    shelves.keep(&key(class), &codes);
    slot.apply(run, ClassAction::HandedIn, shelves, world).ok();
    Ok(reply)
}

/// Whether `reply` is marked as a second try.
pub fn is_second_try(reply: &Reply) -> bool {
    matches!(&reply.content, Content::Class(_, attempts) if attempts.iter().any(|it| it.replayed))
}

fn key(class: &ClassLink) -> String {
    format!("{HANDED_IN}{}", class.id())
}
