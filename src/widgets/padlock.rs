//! The lock that keeps the secret. `index.html` draws it, and `styles/padlock.css` has its moods.

use hunch_rules::{Answer, Round, Status};
use yew::prelude::*;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Mood {
    /// It keeps the secret.
    #[default]
    Keeping,
    /// It looks to where the secret is.
    Up,
    Down,
    Open,
    /// The round is lost.
    Sorry,
    /// It winks.
    Fibbing,
    /// It blushes.
    Caught,
}

impl Mood {
    /// How the lock takes the last turn of `round`.
    pub fn after(round: &Round) -> Self {
        match (round.status(), round.turns().last().map(|turn| turn.answer)) {
            (Status::Won, _) => Self::Open,
            (Status::Lost | Status::GaveUp, _) => Self::Sorry,
            (_, Some(Answer::Low)) => Self::Up,
            (_, Some(Answer::High)) => Self::Down,
            _ => Self::Keeping,
        }
    }
}

/// It moves once as it appears, and again whenever it is given a new key.
pub fn padlock(mood: Mood) -> Html {
    let name = [
        "keeping", "up", "down", "open", "sorry", "fibbing", "caught",
    ][mood as usize];
    html! { <svg key={name} class="padlock" data-mood={name} aria-hidden="true"><@{"use"} href="#padlock" /></svg> }
}
