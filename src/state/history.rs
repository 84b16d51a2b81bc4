//! What the clerk knows, kept up to date.

use std::cell::Cell;
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::utils::window;
use hunch_formats::Day;
use hunch_protocol::clerk::{Reply, Request};
use hunch_session::statistics::Dailies;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::job::ask;
use super::outbox;
use crate::browser::parts::Unavailable;

const CHANGED: &str = "hunch-history";

/// Has everything that shows the history ask again.
pub fn refresh() {
    if let Ok(event) = Event::new(CHANGED) {
        window().dispatch_event(&event).ok();
    }
}

/// The clerk's last reply to `request`, asked once the waiting rounds are delivered. A reply stays
/// on show until the next has come.
#[hook]
pub fn use_history(request: Request) -> Option<Rc<Result<Reply, Unavailable>>> {
    let answer = use_state(|| None);
    let tell = answer.setter();
    use_effect_with(request, move |request| {
        let is_wanted = Rc::new(Cell::new(true));
        let (request, wanted) = (request.clone(), is_wanted.clone());
        let consult = move || {
            let (request, tell, wanted) = (request.clone(), tell.clone(), wanted.clone());
            spawn_local(async move {
                outbox::deliver().await;
                let last = ask(&request)
                    .await
                    .and_then(|mut all| all.pop().ok_or(Unavailable));
                if wanted.get() {
                    tell.set(Some(Rc::new(last)));
                }
            });
        };
        consult();
        let listeners = [CHANGED, "online"].map(|event| {
            let consult = consult.clone();
            EventListener::new(&window(), event, move |_| consult())
        });
        move || {
            is_wanted.set(false);
            drop(listeners);
        }
    });
    (*answer).clone()
}

/// The dailies played, once the clerk has told them.
#[hook]
pub fn use_dailies(today: Day) -> Option<Dailies> {
    match use_history(Request::Dailies { today }).as_deref() {
        Some(Ok(Reply::Dailies(dailies))) => Some(dailies.clone()),
        _ => None,
    }
}
