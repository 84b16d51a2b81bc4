//! The page. `docs/architecture.md` follows a guess through it.
//!
//! Each of these may use only those after it: `app`; `modes` and `sheets`; `play`; `state`;
//! `widgets`; `nav`; `browser`.

#[macro_use]
mod browser;

mod app;
mod modes;
mod nav;
mod play;
mod sheets;
mod state;
mod widgets;

pub use app::{App, load_first_screen};
