//! A teacher's classes, as the clerk keeps them.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::utils::window;
use hunch_formats::Item;
use hunch_formats::together::{ClassLink, HandedIn, PasteTooLong, Reply};
use hunch_protocol::clerk::{self, Request};
use hunch_session::World;
use hunch_session::together::{Gradebook, Intake};
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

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
struct Desk {
    /// Nothing until the clerk has first answered.
    shown: Option<Rc<Classes>>,
    /// Replies that the clerk does not have yet.
    unsaved: Vec<Item>,
}

/// Runs `first`, and looks again whenever the tab is returned to: replies open in tabs of their own.
#[hook]
pub fn use_classes(first: Errand) -> (Option<Rc<Classes>>, Callback<Errand>) {
    let (desk, redraw) = (use_mut_ref(Desk::default), use_force_update());
    let shown = desk.borrow().shown.clone();
    let send = Callback::from(move |errand: Errand| {
        let (desk, redraw) = (desk.clone(), redraw.clone());
        spawn_local(async move {
            run(&desk, errand).await;
            redraw.force_update();
        });
    });
    let again = send.clone();
    use_memo((), move |()| {
        again.emit(first);
        EventListener::new(&window(), "focus", move |_| again.emit(Errand::Look))
    });
    (shown, send)
}

async fn answer(request: Request) -> Option<clerk::Reply> {
    let reply = ask(&request).await.ok()?.pop();
    reply.filter(|reply| !matches!(reply, clerk::Reply::Failed(_)))
}

async fn run(desk: &RefCell<Desk>, errand: Errand) {
    let kind = HandedIn::KIND.to_owned();
    if let Errand::Erase(class) = &errand {
        let (kind, prefix) = (kind.clone(), HandedIn::prefix(class));
        desk.borrow_mut()
            .unsaved
            .retain(|item| !item.id.starts_with(&prefix));
        answer(Request::EraseItems { kind, prefix }).await;
    }
    let prefix = String::new();
    let (mut items, mut unkept) = match answer(Request::Items { kind, prefix }).await {
        Some(clerk::Reply::Items(items)) => (items, false),
        _ => (Vec::new(), true),
    };
    items.extend(desk.borrow().unsaved.iter().cloned());
    let (mut book, now) = (Gradebook::of_items(&items), Device.now().millis);
    let is_look = matches!(errand, Errand::Look);
    let intake = match errand {
        Errand::Look | Errand::Erase(_) => None,
        Errand::Open(reply) => Some(Ok(book.open(reply, now))),
        Errand::Paste(text) => Some(book.paste(&text, now)),
    };
    if let Some(Ok(intake)) = &intake {
        desk.borrow_mut()
            .unsaved
            .extend(intake.added.iter().cloned());
    }
    // Sent even if it is empty, so that errands end in the order in which they began.
    let sent = desk.borrow().unsaved.clone();
    match answer(Request::AddItems(sent.clone())).await {
        Some(_) => desk.borrow_mut().forget(&sent),
        None => unkept = true,
    }
    let shown = &mut desk.borrow_mut().shown;
    let intake = intake.or_else(|| shown.as_ref().filter(|_| is_look)?.intake.clone());
    *shown = Some(Rc::new(Classes {
        book,
        intake,
        unkept,
    }));
}

impl Desk {
    fn forget(&mut self, saved: &[Item]) {
        let saved: BTreeSet<&str> = saved.iter().map(|item| item.id.as_str()).collect();
        self.unsaved
            .retain(|item| !saved.contains(item.id.as_str()));
    }
}
