//! Code that is downloaded when it is first wanted. `web/parts.js` fetches it.

use std::pin::Pin;
use std::sync::OnceLock;

use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

#[wasm_bindgen(js_namespace = hunchWords)]
extern "C" {
    /// Fetches the later messages and styles too.
    fn load_part(name: &str) -> Promise;
}

/// Declares a way into a [`Part`]: `part!(DUEL as games: fn(Slot) -> Html = duel::view)`.
///
/// What is reachable only through the value leaves the main wasm file for `games.wasm`.
/// Several ways may lead into one part.
macro_rules! part {
    ($visibility:vis $part:ident as $name:ident: $entry:ty = $value:expr) => {
        $visibility static $part: $crate::browser::parts::Part<$entry> = {
            use $crate::browser::parts::{Part, Unavailable};

            #[cfg(feature = "split")]
            #[wasm_split_helpers::wasm_split($name, fallible)]
            fn $name() -> Result<$entry, Unavailable> {
                Ok($value)
            }

            #[cfg(not(feature = "split"))]
            async fn $name() -> Result<$entry, Unavailable> {
                Ok($value)
            }

            Part::new(stringify!($name), || Box::pin($name()))
        };
    };
}

/// A download failed. Asking again tries again.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Unavailable;

#[cfg(feature = "split")]
impl From<wasm_split_helpers::SplitLoaderError> for Unavailable {
    fn from(_: wasm_split_helpers::SplitLoaderError) -> Self {
        Self
    }
}

pub type Loading<Entry> = Pin<Box<dyn Future<Output = Result<Entry, Unavailable>>>>;

pub struct Part<Entry> {
    name: &'static str,
    code: fn() -> Loading<Entry>,
    entry: OnceLock<Entry>,
}

impl<Entry: Copy> Part<Entry> {
    pub const fn new(name: &'static str, code: fn() -> Loading<Entry>) -> Self {
        Self {
            name,
            code,
            entry: OnceLock::new(),
        }
    }

    /// Its way in, if it has been loaded.
    pub fn get(&self) -> Option<Entry> {
        self.entry.get().copied()
    }

    pub async fn entry(&self) -> Result<Entry, Unavailable> {
        if let Some(entry) = self.get() {
            return Ok(entry);
        }
        let fetched = JsFuture::from(load_part(self.name)).await;
        fetched.map_err(|_| Unavailable)?;
        let entry = (self.code)().await?;
        Ok(*self.entry.get_or_init(|| entry))
    }
}

/// A part, whatever its way in.
pub trait Download {
    fn is_loaded(&self) -> bool;
    fn load(&'static self) -> Loading<()>;
}

impl<Entry: Copy> Download for Part<Entry> {
    fn is_loaded(&self) -> bool {
        self.get().is_some()
    }

    fn load(&'static self) -> Loading<()> {
        Box::pin(async { self.entry().await.map(drop) })
    }
}
