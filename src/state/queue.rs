//! Hands jobs to the two workers, one at a time each.
//!
//! The clerk takes them in order. The coach takes the newest first, and a search that is no
//! longer the newest is stopped the only way a busy worker can be: by ending the worker. So that
//! the next job need not wait for a new one, a spare starts beside any long search.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::utils::window;
use hunch_protocol::{Heard, Worker as Role};

use crate::browser::worker::{Signal, Worker};

pub struct Task {
    pub request: Vec<u8>,
    pub hear: Rc<dyn Fn(Signal)>,
}

#[derive(Clone, Copy)]
struct Running {
    id: u32,
    /// A search that is not yet long is left to finish, which keeps the coach's tables.
    long: bool,
}

#[derive(Default)]
struct Queue {
    worker: Option<Worker>,
    spare: Option<Worker>,
    running: Option<Running>,
    tasks: Vec<(u32, Task)>,
    last_id: u32,
    /// Whether the page has been left. No job starts until it is back.
    is_away: bool,
}

thread_local! {
    static QUEUES: RefCell<[Queue; 2]> = {
        follow_page();
        RefCell::default()
    };
}

/// Ends the workers as the page is left, and takes their jobs up when it is back. Frozen in the
/// back-forward cache, the clerk could hold a transaction open and block every other tab's.
fn follow_page() {
    const ROLES: [Role; 2] = [Role::Coach, Role::Clerk];
    for (event, is_away) in [("pagehide", true), ("pageshow", false)] {
        let follow = move |_: &_| {
            for role in ROLES {
                with(role, |queue| {
                    queue.is_away = is_away;
                    if is_away {
                        queue.stop();
                    }
                });
                advance(role);
            }
        };
        EventListener::new(&window(), event, follow).forget();
    }
}

/// A job's claim on a worker. Dropping it cancels the job.
pub struct Ticket(Role, u32);

impl Drop for Ticket {
    fn drop(&mut self) {
        with(self.0, |queue| queue.take(self.1));
        advance(self.0);
    }
}

/// The task hears its replies, and then that it is finished or that its worker is broken.
pub fn submit(role: Role, task: Task) -> Ticket {
    let id = with(role, |queue| {
        queue.last_id += 1;
        queue.tasks.push((queue.last_id, task));
        queue.last_id
    });
    advance(role);
    Ticket(role, id)
}

impl Queue {
    fn take(&mut self, id: u32) -> Option<Task> {
        let index = self.tasks.iter().position(|task| task.0 == id)?;
        Some(self.tasks.remove(index).1)
    }

    fn stop(&mut self) {
        (self.worker, self.spare, self.running) = (None, None, None);
    }
}

/// Listeners are called outside of this, since they may submit or cancel.
fn with<Result>(role: Role, change: impl FnOnce(&mut Queue) -> Result) -> Result {
    QUEUES.with_borrow_mut(|queues| change(&mut queues[role as usize]))
}

fn start(role: Role) -> Option<Worker> {
    match role {
        Role::Coach => Worker::start("coach", |signal| hear(Role::Coach, signal)),
        Role::Clerk => Worker::start("clerk", |signal| hear(Role::Clerk, signal)),
    }
}

fn advance(role: Role) {
    let started = with(role, |queue| {
        let next = match role {
            Role::Coach => queue.tasks.last(),
            Role::Clerk => queue.tasks.first(),
        };
        if queue
            .running
            .is_some_and(|running| running.long && Some(running.id) != next.map(|task| task.0))
        {
            (queue.worker, queue.running) = (queue.spare.take(), None);
        }
        let Some((id, task)) = next.filter(|_| queue.running.is_none() && !queue.is_away) else {
            return true;
        };
        queue.worker = queue.worker.take().or_else(|| start(role));
        queue.running = Some(Running {
            id: *id,
            long: false,
        });
        queue
            .worker
            .as_ref()
            .map(|worker| worker.send(&task.request))
            .is_some()
    });
    if !started {
        fail(role);
    }
}

fn hear(role: Role, signal: Signal) {
    let listener = match &signal {
        Signal::Broken => return fail(role),
        Signal::Finished => with(role, |queue| {
            let finished = queue.running.take()?;
            queue.take(finished.id).map(|task| task.hear)
        }),
        Signal::Reply(reply) => with(role, |queue| {
            let running = queue.running.as_mut()?;
            if role == Role::Coach && matches!(Heard::<()>::decode(reply), Some(Heard::Progress(_)))
            {
                running.long = true;
                queue.spare = queue.spare.take().or_else(|| start(role));
            }
            queue
                .tasks
                .iter()
                .find(|task| task.0 == running.id)
                .map(|task| task.1.hear.clone())
        }),
    };
    if let Some(listener) = listener {
        listener(signal);
    }
    advance(role);
}

/// Fails every waiting job. The next one tries a new worker.
fn fail(role: Role) {
    let tasks = with(role, |queue| {
        queue.stop();
        std::mem::take(&mut queue.tasks)
    });
    for (_, task) in tasks {
        (task.hear)(Signal::Broken);
    }
}
