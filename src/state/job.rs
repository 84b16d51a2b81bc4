//! Work for the workers, as components and async code see it.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::utils::window;
use hunch_protocol::{Ask, Failure, Heard, Worker};
use js_sys::Promise;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;
use yew::prelude::*;

use super::queue::{self, Task, Ticket};
use crate::browser::worker::Signal;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Work {
    #[default]
    Busy,
    /// Long work has got this far, in percent.
    Progress(u8),
    Done,
    /// The worker did not load, or crashed.
    Unreachable,
}

/// What a request has brought so far.
pub struct Job<Reply> {
    /// The latest.
    pub reply: Option<Reply>,
    pub work: Work,
}

/// A job of any type, so that the wasm holds its machinery once.
#[derive(Default)]
struct Inbox {
    last: Vec<u8>,
    work: Work,
}

impl Inbox {
    fn hear(&mut self, signal: Signal) {
        match signal {
            Signal::Reply(bytes) => match Heard::<()>::decode(&bytes) {
                Some(Heard::Progress(percent)) => self.work = Work::Progress(percent),
                _ => self.last = bytes,
            },
            Signal::Finished => self.work = Work::Done,
            Signal::Broken => self.work = Work::Unreachable,
        }
    }

    fn read<Request: Ask>(&self) -> Result<Request::Reply, Failure> {
        match Heard::decode(&self.last) {
            Some(Heard::Reply(reply)) => Ok(reply),
            Some(Heard::Failed(failure)) => Err(failure),
            _ => Err(Failure::Unreachable),
        }
    }
}

/// Starts a job that fills `inbox`, and calls `changed` whenever it has.
fn submit(
    worker: Worker,
    request: Vec<u8>,
    inbox: Rc<RefCell<Inbox>>,
    changed: Callback<Work>,
) -> Ticket {
    let hear = Rc::new(move |signal: Signal| {
        inbox.borrow_mut().hear(signal);
        let work = inbox.borrow().work;
        changed.emit(work);
    });
    queue::submit(worker, Task { request, hear })
}

/// Runs `request`, and cancels it when it changes or is no longer wanted.
///
/// A job whose worker could not be reached is run again when `attempt` changes or the network returns.
#[hook]
pub fn use_job<Request>(request: Option<Request>, attempt: u32) -> Job<Request::Reply>
where
    Request: Ask,
{
    let inbox = use_inbox(Request::WORKER, request.as_ref().map(Ask::encode), attempt);
    let inbox = inbox.borrow();
    Job {
        reply: inbox.read::<Request>().ok(),
        work: inbox.work,
    }
}

#[hook]
fn use_inbox(worker: Worker, request: Option<Vec<u8>>, attempt: u32) -> Rc<RefCell<Inbox>> {
    let redraw = use_force_update();
    let running = use_memo(request, |request| {
        let (inbox, ticket) = (Rc::<RefCell<Inbox>>::default(), RefCell::new(None));
        let (request, filled) = (request.clone(), inbox.clone());
        let changed = Callback::from(move |_| redraw.force_update());
        let run = Callback::from(move |()| {
            let is_due = ticket.borrow().is_none() || filled.borrow().work == Work::Unreachable;
            if let Some(request) = request.clone().filter(|_| is_due) {
                filled.take();
                ticket.replace(Some(submit(
                    worker,
                    request,
                    filled.clone(),
                    changed.clone(),
                )));
            }
        });
        let again = run.clone();
        let online = EventListener::new(&window(), "online", move |_| again.emit(()));
        (inbox, run, online)
    });
    let (inbox, run, _) = &*running;
    use_memo((run.clone(), attempt), |(run, _)| run.emit(()));
    inbox.clone()
}

/// Runs `request` to its end, and gives its last reply.
pub async fn ask<Request: Ask>(request: Request) -> Result<Request::Reply, Failure> {
    ask_with_progress(request, Callback::noop()).await
}

pub async fn ask_with_progress<Request: Ask>(
    request: Request,
    progress: Callback<u8>,
) -> Result<Request::Reply, Failure> {
    let inbox = finish(Request::WORKER, request.encode(), progress).await;
    inbox.read::<Request>()
}

async fn finish(worker: Worker, mut request: Vec<u8>, progress: Callback<u8>) -> Inbox {
    let (inbox, mut ticket) = (Rc::<RefCell<Inbox>>::default(), None);
    let ended = Promise::new(&mut |end, _| {
        let progress = progress.clone();
        let changed = Callback::from(move |work| match work {
            Work::Busy => {}
            Work::Progress(percent) => progress.emit(percent),
            Work::Done | Work::Unreachable => drop(end.call0(&JsValue::NULL)),
        });
        ticket = Some(submit(
            worker,
            std::mem::take(&mut request),
            inbox.clone(),
            changed,
        ));
    });
    JsFuture::from(ended).await.ok();
    inbox.take()
}
