//! Learn: the map of the path, and each step's lesson and goal.

mod board;
mod choices;
mod lesson;
mod map;
mod step;

pub use map::Map;
pub use step::Step;
