//! A teacher's classes, as the clerk keeps them.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::rc::Rc;

use hunch_formats::Item;
use hunch_formats::together::{ClassLink, HandedIn, PasteTooLong, Reply};
use hunch_protocol::clerk::{AddItems, EraseItems, ListItems};
use hunch_session::World;
use hunch_session::together::{Gradebook, Intake};
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::history;
use super::job::ask;
use crate::browser::clock::Device;

pub enum Errand {
    Look,
    Open(Reply),
    Paste(String),
    Erase(ClassLink),
}

/// The classes as one render sees them.
#[derive(Default)]
pub struct Classes {
    pub book: Gradebook,
    /// What became of the last replies.
    pub intake: Option<Result<Intake, PasteTooLong>>,
    /// Whether the clerk has failed, so that some of this lasts only as long as the page.
    pub unkept: bool,
}

#[derive(Default)]
struct Ledger {
    /// Nothing until the clerk has first answered.
    shown: Option<Rc<Classes>>,
    /// Replies that the clerk does not have yet.
    unsaved: Vec<Item>,
}

/// Runs `first`, and looks again whenever the history may have changed.
#[hook]
pub fn use_classes(first: Errand) -> (Option<Rc<Classes>>, Callback<Errand>) {
    let (ledger, redraw) = (use_mut_ref(Ledger::default), use_force_update());
    let shown = ledger.borrow().shown.clone();
    let send = Callback::from(move |errand: Errand| {
        let (ledger, redraw) = (ledger.clone(), redraw.clone());
        spawn_local(async move {
            run(&ledger, errand).await;
            redraw.force_update();
        });
    });
    let again = send.clone();
    use_memo((), move |()| {
        again.emit(first);
        history::watch(again.reform(|()| Errand::Look))
    });
    (shown, send)
}

async fn run(ledger: &RefCell<Ledger>, errand: Errand) {
    let kind = HandedIn::KIND.to_owned();
    if let Errand::Erase(class) = &errand {
        let (kind, prefix) = (kind.clone(), HandedIn::prefix(class));
        ledger
            .borrow_mut()
            .unsaved
            .retain(|item| !item.id.starts_with(&prefix));
        ask(EraseItems(kind, prefix)).await.ok();
    }
    let stored = ask(ListItems(kind)).await;
    let (mut unkept, mut items) = (stored.is_err(), stored.unwrap_or_default());
    items.extend(ledger.borrow().unsaved.iter().cloned());
    let (mut book, now) = (Gradebook::of_items(&items), Device.now().millis);
    let is_look = matches!(errand, Errand::Look);
    let intake = match errand {
        Errand::Look | Errand::Erase(_) => None,
        Errand::Open(reply) => Some(Ok(book.open(reply, now))),
        Errand::Paste(text) => Some(book.paste(&text, now)),
    };
    if let Some(Ok(intake)) = &intake {
        ledger
            .borrow_mut()
            .unsaved
            .extend(intake.added.iter().cloned());
    }
    // Sent even if it is empty, so that errands end in the order in which they began.
    let sent = ledger.borrow().unsaved.clone();
    match ask(AddItems(sent.clone())).await {
        Ok(()) => ledger.borrow_mut().forget(&sent),
        Err(_) => unkept = true,
    }
    let shown = &mut ledger.borrow_mut().shown;
    let intake = intake.or_else(|| shown.as_ref().filter(|_| is_look)?.intake.clone());
    *shown = Some(Rc::new(Classes {
        book,
        intake,
        unkept,
    }));
}

impl Ledger {
    fn forget(&mut self, saved: &[Item]) {
        let saved: BTreeSet<&str> = saved.iter().map(|item| item.id.as_str()).collect();
        self.unsaved
            .retain(|item| !saved.contains(item.id.as_str()));
    }
}
