//! A game's session, held by its component and saved as it changes.

use std::cell::RefCell;
use std::rc::Rc;

use hunch_session::{Action, Kept, Refusal, Session, Slot, Trouble};
use hunch_text::refusal;
use yew::prelude::*;

use super::outbox;
use crate::browser::clock::Device;
use crate::browser::keys;
use crate::browser::storage::Storage;
use crate::nav::{self, Topic};

/// A session as one render sees it, and the way to change it.
#[derive(Clone)]
pub struct Play {
    pub session: Rc<Session>,
    /// Works on the latest session, even if that has not been drawn yet.
    pub act: Callback<Action, Result<(), Refusal>>,
}

impl PartialEq for Play {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.session, &other.session)
    }
}

impl Play {
    /// For an action that the screen offers only when it has a place.
    pub fn offer(&self, action: Action) {
        self.act.emit(action).ok();
    }

    pub fn on_click(&self, action: Action) -> Callback<MouseEvent> {
        let play = self.clone();
        Callback::from(move |_| play.offer(action.clone()))
    }
}

#[hook]
pub fn use_session(slot: &Slot) -> Play {
    let latest = use_mut_ref(|| report(slot.open(&mut Storage, &mut Device)));
    let redraw = use_force_update();
    keys::use_catching_up();
    let (session, slot) = (latest.borrow().clone(), slot.clone());
    let act = Callback::from(move |action: Action| {
        apply(&slot, &latest, action)?;
        keys::hold();
        redraw.force_update();
        Ok(())
    });
    Play { session, act }
}

fn apply(slot: &Slot, latest: &RefCell<Rc<Session>>, action: Action) -> Result<(), Refusal> {
    let before = latest.borrow().clone();
    // A retry lives at an address of its own, and the rounds after it do not.
    if action == Action::Next && slot.is_retry() {
        nav::leave_retry(slot.link().clone());
        return Ok(());
    }
    let takes_back = matches!(action, Action::TakeBack | Action::Correct(..));
    let after = report(slot.apply(&before, action, &mut Storage, &mut Device)?);
    latest.replace(after.clone());
    if before.sitting().stamp != after.sitting().stamp && !after.is_second_try() {
        if let Some(stamp) = before.sitting().stamp.as_ref().filter(|_| takes_back) {
            outbox::withdraw(&stamp.id);
        }
        if let Some(record) = after.record() {
            outbox::post(&record);
        }
    }
    Ok(())
}

fn report(Kept { session, trouble }: Kept) -> Rc<Session> {
    tell_trouble(trouble);
    Rc::new(session)
}

pub fn tell_trouble(trouble: Option<Trouble>) {
    // That a save was set aside stays true. Any other notice goes when its cause does.
    if trouble == Some(Trouble::SetAside) {
        nav::notify(Topic::DamagedSave, trouble.map(refusal::saving));
    } else {
        nav::notify(Topic::SavingRound, trouble.map(refusal::saving));
    }
}
