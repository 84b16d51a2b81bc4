//! Work for the workers, as components and async code see it.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::utils::window;
use hunch_protocol::Ask;
use js_sys::Promise;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;
use yew::prelude::*;

use super::queue::{self, Task, Ticket};
use crate::browser::parts::Unavailable;
use crate::browser::worker::Signal;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Standing {
    #[default]
    Working,
    /// Long work has got this far, in percent.
    Progress(u8),
    Done,
    /// The worker did not load, or crashed.
    Unreachable,
}

/// What a job has brought so far.
pub struct Job<Request: Ask> {
    /// Oldest first, without those that only tell of progress.
    pub replies: Vec<Request::Reply>,
    pub standing: Standing,
}

impl<Request: Ask> Default for Job<Request> {
    fn default() -> Self {
        Self {
            replies: Vec::new(),
            standing: Standing::Working,
        }
    }
}

impl<Request: Ask> Clone for Job<Request> {
    fn clone(&self) -> Self {
        Self {
            replies: self.replies.clone(),
            standing: self.standing,
        }
    }
}

impl<Request: Ask> Job<Request> {
    /// What `pick` takes from the newest reply that it takes anything from.
    pub fn latest<'a, Picked>(
        &'a self,
        pick: impl FnMut(&'a Request::Reply) -> Option<Picked>,
    ) -> Option<Picked> {
        self.replies.iter().rev().find_map(pick)
    }

    fn hear(&mut self, signal: Signal) {
        match signal {
            Signal::Reply(bytes) => {
                match Request::decode(&bytes).map(|reply| (Request::progress(&reply), reply)) {
                    Some((Some(percent), _)) => self.standing = Standing::Progress(percent),
                    Some((None, reply)) => self.replies.push(reply),
                    None => self.standing = Standing::Unreachable,
                }
            }
            Signal::Finished if self.standing != Standing::Unreachable => {
                self.standing = Standing::Done
            }
            Signal::Finished | Signal::Broken => self.standing = Standing::Unreachable,
        }
    }
}

/// Starts a job that fills `job`, and calls `changed` whenever it has.
fn submit<Request: Ask>(
    request: &Request,
    job: Rc<RefCell<Job<Request>>>,
    changed: impl Fn(Standing) + 'static,
) -> Ticket {
    let hear = Rc::new(move |signal: Signal| {
        job.borrow_mut().hear(signal);
        let standing = job.borrow().standing;
        changed(standing);
    });
    let is_progress = |bytes: &[u8]| {
        Request::decode(bytes).is_some_and(|reply| Request::progress(&reply).is_some())
    };
    queue::submit(
        Request::WORKER,
        Task {
            request: request.encode(),
            is_progress,
            hear,
        },
    )
}

/// Runs `request`, and cancels it when it changes or is no longer wanted.
///
/// A job whose worker could not be reached is run again when `attempt` changes or the network returns.
#[hook]
pub fn use_job<Request>(request: Option<Request>, attempt: u32) -> Job<Request>
where
    Request: Ask,
{
    let redraw = use_force_update();
    let running = use_memo(request, |request| {
        let (job, ticket) = (
            Rc::new(RefCell::new(Job::<Request>::default())),
            RefCell::new(None),
        );
        let (request, filled) = (request.clone(), job.clone());
        let run = Callback::from(move |()| {
            let is_due =
                ticket.borrow().is_none() || filled.borrow().standing == Standing::Unreachable;
            if let Some(request) = request.as_ref().filter(|_| is_due) {
                filled.take();
                let redraw = redraw.clone();
                ticket.replace(Some(submit(request, filled.clone(), move |_| {
                    redraw.force_update()
                })));
            }
        });
        let again = run.clone();
        (
            job,
            run,
            EventListener::new(&window(), "online", move |_| again.emit(())),
        )
    });
    let (job, run, _) = &*running;
    use_memo((run.clone(), attempt), |(run, _)| run.emit(()));
    job.borrow().clone()
}

/// Runs `request` for as long as the ticket is kept, and hands its replies over when it has ended, well or not.
pub fn start<Request: Ask>(
    request: &Request,
    ended: impl Fn(Vec<Request::Reply>) + 'static,
) -> Ticket {
    let job = Rc::<RefCell<Job<Request>>>::default();
    submit(request, job.clone(), move |standing| {
        if matches!(standing, Standing::Done | Standing::Unreachable) {
            ended(job.take().replies);
        }
    })
}

/// Runs `request` to its end, and gives its replies.
pub async fn ask<Request: Ask>(request: &Request) -> Result<Vec<Request::Reply>, Unavailable> {
    ask_with_progress(request, Callback::noop()).await
}

pub async fn ask_with_progress<Request: Ask>(
    request: &Request,
    progress: Callback<u8>,
) -> Result<Vec<Request::Reply>, Unavailable> {
    let (job, mut ticket) = (Rc::<RefCell<Job<Request>>>::default(), None);
    let ended = Promise::new(&mut |end, _| {
        let progress = progress.clone();
        ticket = Some(submit(
            request,
            job.clone(),
            move |standing| match standing {
                Standing::Working => {}
                Standing::Progress(percent) => progress.emit(percent),
                Standing::Done | Standing::Unreachable => drop(end.call0(&JsValue::NULL)),
            },
        ));
    });
    JsFuture::from(ended).await.ok();
    let Job { replies, standing } = job.take();
    (standing == Standing::Done)
        .then_some(replies)
        .ok_or(Unavailable)
}
