//! The history as a JSON file.
//!
//! ```
//! use hunch_formats::export::{self, MAX_BYTES};
//!
//! let stored = "v=1&id=a1&ended=1798200000000&mode=solo&secret=35&moves=35&began=2026-12-25";
//! let files = export::write([stored], &[], MAX_BYTES);
//! let contents = export::read(&files[0], &mut |_percent| {}).unwrap();
//! assert_eq!(contents.records[0].encode(), stored);
//! ```

mod errors;
mod reading;
mod writing;

pub use errors::FileError;
pub use reading::{Contents, read};
pub use writing::write;

/// The largest file that is read: 100 MB.
pub const MAX_BYTES: usize = 100_000_000;
const FORMAT: &str = "hunch-history";
