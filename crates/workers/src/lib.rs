//! Work that the first guess does not need. Each worker takes typed requests and returns data.

pub mod clerk;
pub mod coach;
pub mod port;
