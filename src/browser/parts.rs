//! Code and words that are downloaded when they are first wanted.

use std::pin::Pin;
use std::sync::OnceLock;

use super::words;

/// Declares a [`Part`]: `part!(DUEL as duel: fn(Slot) -> Html = duel::view, words ["duel"])`.
///
/// What is reachable only through the value leaves the main wasm file. `words` are the files of
/// the catalogue that it speaks from, beyond those that come with the page.
macro_rules! part {
    ($visibility:vis $part:ident as $name:ident: $entry:ty = $value:expr, words [$($file:literal),*]) => {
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

            Part::new(stringify!($name), || Box::pin($name()), concat!($($file, " "),*))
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
    words: &'static str,
    entry: OnceLock<Entry>,
}

impl<Entry: Copy> Part<Entry> {
    pub const fn new(
        name: &'static str,
        code: fn() -> Loading<Entry>,
        words: &'static str,
    ) -> Self {
        Self {
            name,
            code,
            words,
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
        let words = words::load(self.name, self.words);
        let entry = (self.code)().await?;
        match words.await {
            true => Ok(*self.entry.get_or_init(|| entry)),
            false => Err(Unavailable),
        }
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
