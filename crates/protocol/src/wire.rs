//! How a request and its replies travel.

use hunch_formats::export::FileError;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// Declares a worker's requests, each as `Name(its fields) -> its reply;`.
macro_rules! requests {
    ($worker:ident: $($(#[$doc:meta])* $name:ident($($field:ty),*) -> $reply:ty;)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
        pub struct $name($(pub $field),*);

        impl $crate::Ask for $name {
            type Reply = $reply;
            const WORKER: $crate::Worker = $crate::Worker::$worker;
            const NAME: &'static str = stringify!($name);
        }
    )*};
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Worker {
    Coach,
    Clerk,
}

/// A request, with who takes it and what comes back.
pub trait Ask: Serialize + DeserializeOwned + Clone + PartialEq + 'static {
    type Reply: Serialize + DeserializeOwned + Clone + 'static;
    const WORKER: Worker;
    const NAME: &'static str;

    fn encode(&self) -> Vec<u8> {
        postcard::to_allocvec(&(Self::NAME, self)).unwrap_or_default()
    }

    /// The request in `bytes`, if it is of this type.
    fn decode(bytes: &[u8]) -> Option<Self> {
        let (name, fields): (&str, _) = postcard::take_from_bytes(bytes).ok()?;
        (name == Self::NAME).then(|| postcard::from_bytes(fields).ok())?
    }
}

/// What a worker sends while it has a request. A later reply replaces an earlier one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Heard<Reply> {
    /// Long work has got this far, in percent.
    Progress(u8),
    Reply(Reply),
    Failed(Failure),
}

impl<Reply: Serialize + DeserializeOwned> Heard<Reply> {
    pub fn encode(&self) -> Vec<u8> {
        postcard::to_allocvec(self).unwrap_or_default()
    }

    /// With `()` as the reply, this reads only which of the three it is.
    pub fn decode(bytes: &[u8]) -> Option<Self> {
        postcard::from_bytes(bytes).ok()
    }
}

/// Why a request was not done. Nothing was changed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Failure {
    /// The worker did not load, or crashed.
    Unreachable,
    /// The browser denies storage, or it is full.
    Storage,
    /// The request makes no sense: a damaged record, or answers that no secret fits.
    Malformed,
    /// The file cannot be imported.
    File(FileError),
}
