//! What the page and its two workers say to each other: data, and never words or markup.
//!
//! A worker takes one request at a time, and sends any number of replies. Page and workers always
//! come from one release, so none of this is versioned.

pub mod clerk;
pub mod coach;

use serde::Serialize;
use serde::de::DeserializeOwned;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Worker {
    Coach,
    Clerk,
}

/// A request, with who takes it and what comes back.
pub trait Ask: Serialize + Clone + PartialEq + 'static {
    type Reply: DeserializeOwned + Clone + 'static;
    const WORKER: Worker;

    /// How far long work has got, in percent, if that is all that `reply` says.
    fn progress(reply: &Self::Reply) -> Option<u8>;

    fn encode(&self) -> Vec<u8> {
        postcard::to_allocvec(self).unwrap_or_default()
    }

    fn decode(reply: &[u8]) -> Option<Self::Reply> {
        postcard::from_bytes(reply).ok()
    }
}

impl Ask for coach::Request {
    type Reply = coach::Reply;
    const WORKER: Worker = Worker::Coach;

    fn progress(reply: &coach::Reply) -> Option<u8> {
        match *reply {
            coach::Reply::Progress(percent) => Some(percent),
            _ => None,
        }
    }
}

impl Ask for clerk::Request {
    type Reply = clerk::Reply;
    const WORKER: Worker = Worker::Clerk;

    fn progress(reply: &clerk::Reply) -> Option<u8> {
        match *reply {
            clerk::Reply::Progress(percent) => Some(percent),
            _ => None,
        }
    }
}
