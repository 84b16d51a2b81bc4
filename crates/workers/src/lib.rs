//! Work that the first guess does not need. Each worker words its own reports, so that the page
//! carries neither the work nor its sentences.

mod charts;
pub mod clerk;
pub mod coach;
mod markup;
pub mod port;
