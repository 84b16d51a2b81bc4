//! Work for the workers, as components see it.

mod queue;

use hunch_protocol::{Node, Reply, Request};
use std::rc::Rc;
use yew::prelude::*;

pub use queue::{Ticket, resume, submit, suspend};

/// How a job stands. A report stays until the next one replaces it.
#[derive(Clone, Default)]
pub struct Work {
    pub nodes: Rc<Vec<Node>>,
    pub exact: bool,
    pub progress: Option<u8>,
    pub done: bool,
    pub failure: Option<String>,
}

impl Reducible for Work {
    type Action = Reply;

    fn reduce(self: Rc<Self>, reply: Reply) -> Rc<Self> {
        let mut work = Rc::unwrap_or_clone(self);
        match reply {
            Reply::Idle => (work.done, work.progress) = (true, None),
            Reply::Progress(percent) => work.progress = Some(percent),
            Reply::Report { nodes, exact } => (work.nodes, work.exact) = (Rc::new(nodes), exact),
            Reply::Failed(why) | Reply::Unreachable(why) => work.failure = Some(why),
            Reply::Text(_) | Reply::Graded(_) | Reply::Ungraded(_) => {}
        }
        Rc::new(work)
    }
}

/// Runs `request`, and again when it or `attempt` changes. The job is cancelled when it is no
/// longer wanted. `hear` gets each reply too.
#[hook]
pub fn use_job(request: Option<Request>, attempt: u32, hear: Callback<Reply>) -> Work {
    let work = use_reducer(Work::default);
    let dispatcher = work.dispatcher();
    use_effect_with((request, attempt), move |(request, _)| {
        let hear = Callback::from(move |reply: Reply| {
            hear.emit(reply.clone());
            dispatcher.dispatch(reply);
        });
        let ticket = request.as_ref().map(|request| submit(request, hear));
        move || drop(ticket)
    });
    (*work).clone()
}

/// A listener that passes the coach's grades on to the history, and the clerk's replies to `stored`.
pub fn store_grades(stored: Callback<Reply>) -> Callback<Reply> {
    Callback::from(move |reply: Reply| {
        if let Reply::Graded(record) = reply {
            submit(&Request::Regrade(record), stored.clone()).detach();
        }
    })
}
