//! The history as a JSON file.
//!
//! ```
//! use hunch_formats::{Record, export};
//!
//! let stored = "v=1&id=a1&ended=1798200000000&mode=solo&secret=35&moves=35&began=2026-12-25";
//! let history = [Record::decode(stored).unwrap()];
//! assert_eq!(export::read(export::write(&history).as_bytes()).unwrap(), history);
//! ```

mod errors;
mod reading;
mod writing;

pub use errors::{FileError, ImportError};
pub use reading::{Contents, read, read_text, read_whole};
pub use writing::{write, write_whole};

/// The largest file that is read: 100 MB.
pub const MAX_BYTES: usize = 100_000_000;
const FORMAT: &str = "hunch-history";
