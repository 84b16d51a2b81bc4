//! The only code that touches the browser's services. It moves strings and bytes, and decides nothing.

pub mod address;
pub mod clock;
pub mod dom;
pub mod double_click;
pub mod entropy;
pub mod files;
pub mod share;
pub mod storage;
pub mod worker;
