//! What is not being saved, and why.

pub const ROUND_UNSAVED: &str =
    "This round is not being saved, because the browser’s storage is off or full. You can play on.";
pub const RESULTS_UNSAVED: &str =
    "Results are not being saved to Statistics, because the browser’s storage is off or full.";
pub const RESULT_WAITING: &str =
    "This result is not in Statistics yet: that part of Hunch could not be loaded.";
pub const SET_ASIDE: &str = "A saved round was damaged. It has been set aside, not overwritten.";
pub const LEFT_DAMAGED: &str =
    "The saved round is damaged and was left as it is, so this round is not being saved.";
pub const NEWER: &str = "The saved round comes from a newer version of Hunch and was left as it is, so this round is not being saved.";
pub const CONFIRM_ERASING: &str =
    "Erase every finished round in this browser? Export first to keep a copy.";
