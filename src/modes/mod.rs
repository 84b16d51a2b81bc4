//! One component a game. Each holds its sitting, and gives the shared table its words and its board.

mod bulls;
mod duel;
mod higher_lower;

use yew::prelude::*;

use crate::app::Ask;
use crate::route::Route;

pub use bulls::Bulls;
pub use duel::Duel;
pub use higher_lower::HigherLower;

#[derive(PartialEq, Properties)]
pub struct ModeProps {
    pub route: Route,
    pub app: Callback<Ask>,
}
