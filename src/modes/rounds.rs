//! Picks the component for a link's rounds.

use hunch_formats::{Mode, Source};
use hunch_session::{Address, Session, Slot};
use yew::prelude::*;

use super::bulls::Bulls;
use super::duel::Duel;
use super::higher_lower::HigherLower;
use super::refused;
use super::you_hide::YouHide;

/// Apart from the others, so that the page can do without them.
pub fn higher_lower(address: Address) -> Html {
    (address.rounds()).map_or_else(refused::view, |slot| html! { <HigherLower {slot} /> })
}

pub fn view(address: Address) -> Html {
    address.rounds().map_or_else(refused::view, play)
}

pub fn play(slot: Slot<Session>) -> Html {
    let link = slot.link().link.clone();
    match (&link.source, link.setup.mode) {
        (Source::Player, _) => html! { <YouHide {slot} /> },
        (_, Mode::Bulls) => html! { <Bulls {slot} /> },
        (_, Mode::Duel) => html! { <Duel {slot} /> },
        (_, Mode::Solo) => html! { <HigherLower {slot} /> },
    }
}
