//! The page. `docs/architecture.md` follows a guess through it.

mod app;
mod browser;
mod components;
mod jobs;
mod modes;
mod outbox;
mod route;
mod sheets;
mod sitting;

pub use app::App;
