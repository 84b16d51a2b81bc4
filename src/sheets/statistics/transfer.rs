//! Export, Import and Erase. They go on when the sheet is closed, and then end in a notice.

use std::cell::RefCell;

use hunch_protocol::clerk::Erase;
use hunch_session::saves::erase_finished;
use hunch_text::history::failure;
use hunch_text::{Message, msg};
use wasm_bindgen_futures::spawn_local;
use web_sys::File;
use yew::prelude::*;

use crate::browser::clock;
use crate::browser::storage::Storage;
use crate::nav::{self, Topic};
use crate::state::job::ask;
use crate::state::{export, history, outbox};

#[derive(Clone, Default, PartialEq)]
pub enum Transfer {
    #[default]
    Idle,
    /// With the percentage done, where that is known.
    Working(Option<u8>),
    Ended(Outcome),
}

/// What was done, or why nothing was.
type Outcome = Result<Message, Message>;

thread_local! {
    static CURRENT: RefCell<Transfer> = RefCell::default();
    /// Redraws the sheet, while it is open.
    static WATCHER: RefCell<Option<Callback<()>>> = RefCell::default();
}

#[hook]
pub fn use_transfer() -> Transfer {
    let redraw = use_force_update();
    use_effect_with((), move |()| {
        WATCHER.set(Some(Callback::from(move |()| redraw.force_update())));
        nav::notify(Topic::Transfer, None);
        || {
            WATCHER.set(None);
            if matches!(current(), Transfer::Ended(_)) {
                CURRENT.take();
            }
        }
    });
    current()
}

fn current() -> Transfer {
    CURRENT.with_borrow(Transfer::clone)
}

fn tell(transfer: Transfer) {
    CURRENT.set(transfer.clone());
    match (WATCHER.with_borrow(Option::clone), transfer) {
        (Some(watcher), _) => watcher.emit(()),
        (None, Transfer::Ended(Ok(said) | Err(said))) => nav::notify(Topic::Transfer, Some(said)),
        (None, _) => {}
    }
}

pub fn start(work: impl Future<Output = Outcome> + 'static) {
    tell(Transfer::Working(None));
    spawn_local(async {
        tell(Transfer::Ended(work.await));
        // Even an export may have delivered a waiting round.
        history::refresh();
    });
}

pub async fn import(file: File) -> Outcome {
    export::import(file, progress()).await
}

pub async fn erase() -> Outcome {
    outbox::deliver().await;
    ask(Erase()).await.map_err(|why| failure(&why))?;
    erase_finished(&mut Storage, clock::today());
    nav::redraw();
    Ok(msg!("erased"))
}

fn progress() -> Callback<u8> {
    Callback::from(|percent| tell(Transfer::Working(Some(percent))))
}
