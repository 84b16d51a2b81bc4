//! One component a game, each holding its session. All but the plain page's are downloaded later.

mod analyse;
mod bulls;
mod duel;
mod higher_lower;
mod puzzle;
mod refused;
mod you_hide;

use hunch_formats::{LinkError, Mode, Source};
use hunch_session::Slot;
use yew::prelude::*;

use crate::browser::parts::{Download, Part};
use crate::nav::Route;
use crate::play::number_board::{LINE, needs_line};
use crate::widgets::late::Need;

use analyse::Analyse;
use bulls::Bulls;
use duel::Duel;
use higher_lower::HigherLower;
use refused::Refused;
use you_hide::YouHide;

type Game = fn(Slot) -> Html;

part!(BULLS as codes: Game = |slot| html! { <Bulls {slot} /> }, words ["codes"]);
part!(DUEL as duel: Game = |slot| html! { <Duel {slot} /> }, words ["duel"]);
part!(YOU_HIDE as hosting: Game = |slot| html! { <YouHide {slot} /> }, words ["hosting", "codes"]);
part!(REFUSED as links: fn(LinkError) -> Html = |error| html! { <Refused {error} /> }, words ["links", "daily"]);
part!(PUZZLE as puzzles: fn(String) -> Html = puzzle::view, words ["puzzles", "codes", "clues", "links", "hints", "sending"]);
part!(ANALYSE as analyse: fn(String) -> Html = |query| html! { <Analyse {query} /> }, words ["analyse", "codes", "clues", "links"]);

/// Higher or Lower has none: it comes with the page.
fn game_part(slot: &Slot) -> Option<&'static Part<Game>> {
    match (&slot.link().source, slot.link().setup.mode) {
        (Source::Player, _) => Some(&YOU_HIDE),
        (_, Mode::Bulls) => Some(&BULLS),
        (_, Mode::Duel) => Some(&DUEL),
        (_, Mode::Solo) => None,
    }
}

pub fn view(route: &Route) -> Html {
    match route {
        Route::Game(slot) => match game_part(slot) {
            Some(part) => part.view(slot.clone(), Need::Asked(1)),
            None => html! { <HigherLower slot={slot.clone()} /> },
        },
        Route::Puzzle(query) => PUZZLE.view(query.clone(), Need::Asked(1)),
        Route::Analyse(query) => ANALYSE.view(query.clone(), Need::Asked(1)),
        Route::Refused(error) => REFUSED.view(error.clone(), Need::Asked(1)),
    }
}

/// What `route` needs before it can be played.
pub fn parts_for(route: &Route) -> Vec<&'static dyn Download> {
    let mut parts: Vec<&'static dyn Download> = Vec::new();
    match route {
        Route::Game(slot) => {
            parts.extend(game_part(slot).map(|part| part as &dyn Download));
            parts.extend(
                needs_line(slot.link().setup.settings.board).then_some(&LINE as &dyn Download),
            );
        }
        Route::Puzzle(_) => parts.push(&PUZZLE),
        Route::Analyse(_) => parts.push(&ANALYSE),
        Route::Refused(_) => parts.push(&REFUSED),
    }
    parts
}

/// What is worth fetching before it is asked for.
pub fn parts() -> Vec<&'static dyn Download> {
    vec![&BULLS, &DUEL, &YOU_HIDE, &LINE, &PUZZLE]
}
