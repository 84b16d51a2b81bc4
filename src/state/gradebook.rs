//! A teacher's classes, as the clerk keeps them.

use std::cell::RefCell;
use std::rc::Rc;

use futures_util::lock::Mutex;
use hunch_formats::Item;
use hunch_formats::together::{ClassLink, ClassNotes, HandedIn, PasteTooLong, Reply};
use hunch_protocol::clerk::{AddItems, EraseItems, ListItems};
use hunch_session::World;
use hunch_session::together::{Edit, Gradebook, Intake};
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::history;
use super::job::ask;
use crate::browser::clock::Device;

pub enum Errand {
    Look,

    Open(Reply),
    Paste(Result<String, PasteTooLong>),
    Edit(ClassLink, Edit),
    Erase(ClassLink),
}

/// The classes as one render sees them.
#[derive(PartialEq)]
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
    /// What the clerk does not have yet.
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

/// Lists `class` from now on.
pub fn start_class(class: ClassLink) {
    spawn_local(async move {
        ask(AddItems(vec![
            ClassNotes::started(class, Device.now().millis).item(),
        ]))
        .await
        .ok();
        history::refresh();
    });
}

/// Takes back [`start_class`] for `classes`. One that has been named, or has replies, stays listed.
pub fn drop_unused(classes: Vec<ClassLink>) {
    spawn_local(async move {
        for item in ask(ListItems(ClassNotes::KIND.into()))
            .await
            .unwrap_or_default()
        {
            if ClassNotes::of_item(&item)
                .is_ok_and(|notes| notes.changed == 0 && classes.contains(&notes.class))
            {
                ask(EraseItems(item.kind, item.id)).await.ok();
            }
        }
        history::refresh();
    });
}

async fn run(ledger: &RefCell<Ledger>, errand: Errand) {
    // One at a time, so that each starts from what the last has stored.
    static TURN: Mutex<()> = Mutex::new(());
    let _turn = TURN.lock().await;
    let (mut items, mut unkept) = (Vec::new(), false);
    for kind in [HandedIn::KIND, ClassNotes::KIND] {
        if let Errand::Erase(class) = &errand {
            let prefix = HandedIn::prefix(class);
            (ledger.borrow_mut().unsaved).retain(|item| !item.id.starts_with(&prefix));
            ask(EraseItems(kind.to_owned(), prefix)).await.ok();
        }
        match ask(ListItems(kind.to_owned())).await {
            Ok(stored) => items.extend(stored),
            Err(_) => unkept = true,
        }
    }
    items.extend(ledger.borrow().unsaved.iter().cloned());
    let (mut book, now) = (Gradebook::of_items(&items), Device.now().millis);
    let keeps_news = matches!(errand, Errand::Look | Errand::Edit(..));

    let intake = match errand {
        Errand::Look | Errand::Erase(_) => None,

        Errand::Open(reply) => Some(Ok(book.open(reply, now))),
        Errand::Paste(text) => Some(text.and_then(|text| book.paste(&text, now))),
        Errand::Edit(class, edit) => {
            (ledger.borrow_mut().unsaved).push(book.edit(&class, edit, now));
            None
        }
    };
    if let Some(Ok(intake)) = &intake {
        (ledger.borrow_mut().unsaved).extend(intake.added.iter().cloned());
    }
    let sent = ledger.borrow().unsaved.clone();
    match ask(AddItems(sent)).await {
        Ok(()) => ledger.borrow_mut().unsaved.clear(),
        Err(_) => unkept = true,
    }
    let shown = &mut ledger.borrow_mut().shown;
    let intake = intake.or_else(|| shown.as_ref().filter(|_| keeps_news)?.intake.clone());
    *shown = Some(Rc::new(Classes {
        book,
        intake,
        unkept,
    }));
}
