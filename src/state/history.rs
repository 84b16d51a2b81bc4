//! What the clerk knows, kept up to date.

use std::cell::Cell;
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::utils::window;
use hunch_formats::Day;
use hunch_formats::lock::Opened;
use hunch_protocol::clerk::{ListDailies, ListItems};
use hunch_protocol::{Ask, Failure};
use hunch_session::statistics::Dailies;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::job::ask;
use super::outbox;

const CHANGED: &str = "hunch-history";

/// Has everything that shows the history ask again.
pub fn refresh() {
    if let Ok(event) = Event::new(CHANGED) {
        window().dispatch_event(&event).ok();
    }
}

/// Calls `look` whenever the history may have changed: here, or in a tab that the player is back from.
pub fn watch(look: Callback<()>) -> [EventListener; 3] {
    [CHANGED, "online", "focus"].map(|event| {
        let look = look.clone();
        EventListener::new(&window(), event, move |_| look.emit(()))
    })
}

/// The clerk's reply to `request`, asked once the waiting rounds are delivered. A reply stays on
/// show until the next has come.
#[hook]
pub fn use_history<Request>(request: Request) -> Option<Result<Rc<Request::Reply>, Failure>>
where
    Request: Ask,
{
    let answer = use_state(|| None);
    let tell = answer.setter();
    use_effect_with(request, move |request| {
        let is_wanted = Rc::new(Cell::new(true));
        let (request, wanted) = (request.clone(), is_wanted.clone());
        let consult = Callback::from(move |()| {
            let (request, tell, wanted) = (request.clone(), tell.clone(), wanted.clone());
            spawn_local(async move {
                outbox::deliver().await;
                // In fast play, a reading of the whole history for each round would pile up.
                if wanted.get() {
                    let reply = ask(request).await;
                    if wanted.get() {
                        tell.set(Some(reply.map(Rc::new)));
                    }
                }
            });
        });
        consult.emit(());
        let listeners = watch(consult);
        move || {
            is_wanted.set(false);
            drop(listeners);
        }
    });
    (*answer).clone()
}

/// The dailies played, once the clerk has told them.
#[hook]
pub fn use_dailies(today: Day) -> Option<Rc<Dailies>> {
    use_history(ListDailies(today))?.ok()
}

/// The same for the daily locks.
#[hook]
pub fn use_locks(today: Day) -> Option<Rc<Dailies>> {
    let items = use_history(ListItems(Opened::KIND.into()))?.ok()?;
    Some(Rc::new(Dailies::of_locks(&Opened::among(&items), today)))
}
