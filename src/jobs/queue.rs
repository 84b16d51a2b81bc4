//! Hands jobs to the two workers, one at a time each.
//!
//! The clerk takes them in order. The coach takes the newest first, and a search that is no
//! longer the newest is stopped the only way a busy worker can be: by ending the worker. So that
//! the next job need not wait for a new one, a spare starts beside any long search.

use std::cell::RefCell;

use hunch_protocol::{Reply, Request, decode, encode};
use hunch_text::refusal::WORKER_FAILED;
use yew::Callback;

use crate::browser::worker::Worker;

#[derive(Clone, Copy, PartialEq)]
enum Desk {
    Coach,
    Clerk,
}

struct Job {
    id: u32,
    request: Vec<u8>,
    hear: Callback<Reply>,
}

#[derive(Default)]
struct Queue {
    worker: Option<Worker>,
    spare: Option<Worker>,
    running: Option<u32>,
    /// Whether the running job has reported progress. A shorter one is left to finish, which keeps
    /// the coach's tables.
    long: bool,
    jobs: Vec<Job>,
    last_id: u32,
}

thread_local! {
    static QUEUES: RefCell<[Queue; 2]> = RefCell::default();
}

/// A job's claim on a worker. Dropping it cancels the job.
pub struct Ticket(Desk, u32);

impl Ticket {
    /// Lets the job finish, whatever becomes of whoever asked.
    pub fn detach(self) {
        std::mem::forget(self);
    }
}

impl Drop for Ticket {
    fn drop(&mut self) {
        self.0.with(|queue| queue.take(self.1));
        self.0.advance();
    }
}

/// `hear` gets the job's replies, the last of which is [`Reply::Idle`].
pub fn submit(request: &Request, hear: Callback<Reply>) -> Ticket {
    let desk = match request {
        Request::Hint(_) | Request::DeepHint(_) | Request::Guess(_) | Request::Review { .. } => {
            Desk::Coach
        }
        _ => Desk::Clerk,
    };
    let id = desk.with(|queue| {
        queue.last_id += 1;
        let (id, request) = (queue.last_id, encode(request));
        queue.jobs.push(Job { id, request, hear });
        id
    });
    desk.advance();
    Ticket(desk, id)
}

/// Ends the workers as the page is left. Frozen in the back-forward cache, the clerk could hold a
/// transaction open and block every other tab's.
pub fn suspend() {
    QUEUES.with_borrow_mut(|queues| queues.iter_mut().for_each(Queue::stop));
}

/// Starts again on the jobs that [`suspend`] cut short.
pub fn resume() {
    Desk::Coach.advance();
    Desk::Clerk.advance();
}

impl Queue {
    fn take(&mut self, id: u32) -> Option<Job> {
        let index = self.jobs.iter().position(|job| job.id == id)?;
        Some(self.jobs.remove(index))
    }

    fn stop(&mut self) {
        (self.worker, self.spare, self.running, self.long) = (None, None, None, false);
    }
}

impl Desk {
    /// Listeners are called outside of this, since they may submit or cancel.
    fn with<Result>(self, change: impl FnOnce(&mut Queue) -> Result) -> Result {
        QUEUES.with_borrow_mut(|queues| change(&mut queues[self as usize]))
    }

    fn start(self) -> Option<Worker> {
        match self {
            Self::Coach => Worker::start("coach", |bytes| Self::Coach.hear(bytes)),
            Self::Clerk => Worker::start("clerk", |bytes| Self::Clerk.hear(bytes)),
        }
    }

    fn advance(self) {
        let started = self.with(|queue| {
            let next = if self == Self::Coach {
                queue.jobs.last()
            } else {
                queue.jobs.first()
            };
            if queue.long && queue.running != next.map(|job| job.id) {
                (queue.worker, queue.running, queue.long) = (queue.spare.take(), None, false);
            }
            let Some(job) = next.filter(|_| queue.running.is_none()) else {
                return true;
            };
            queue.worker = queue.worker.take().or_else(|| self.start());
            queue.running = Some(job.id);
            let worker = queue.worker.as_ref();
            worker.map(|worker| worker.send(&job.request)).is_some()
        });
        if !started {
            self.fail();
        }
    }

    fn hear(self, bytes: Option<Vec<u8>>) {
        let Some(reply) = bytes.and_then(|bytes| decode::<Reply>(&bytes)) else {
            return self.fail();
        };
        let listener = self.with(|queue| {
            if matches!(reply, Reply::Idle) {
                queue.long = false;
                let finished = queue.running.take()?;
                return queue.take(finished).map(|job| job.hear);
            }
            if matches!(reply, Reply::Progress(_)) {
                queue.long = true;
                queue.spare = queue.spare.take().or_else(|| self.start());
            }
            let running = queue.jobs.iter().find(|job| Some(job.id) == queue.running);
            running.map(|job| job.hear.clone())
        });
        if let Some(listener) = listener {
            listener.emit(reply);
        }
        self.advance();
    }

    /// Fails every waiting job. The next one tries a new worker.
    fn fail(self) {
        let jobs = self.with(|queue| {
            queue.stop();
            std::mem::take(&mut queue.jobs)
        });
        for job in jobs {
            job.hear.emit(Reply::Unreachable(WORKER_FAILED.to_owned()));
            job.hear.emit(Reply::Idle);
        }
    }
}
