//! One component a game, each holding its session. All but the plain page's are downloaded later.

mod analyse;
mod bulls;
mod duel;
mod friend_reply;
mod higher_lower;
mod matches;
mod puzzle;
mod refused;
mod results;
mod together;
mod you_hide;

use hunch_formats::{LinkError, Mode, Source};
use hunch_session::Slot;
use yew::prelude::*;

use crate::browser::parts::{Download, Part};
use crate::nav::{Route, Together};
use crate::play::number_board::{LINE, needs_line};
use crate::widgets::late::Need;

use analyse::Analyse;
use bulls::Bulls;
use duel::Duel;
use higher_lower::HigherLower;
use refused::Refused;
use together::Opening;
use you_hide::YouHide;

type Game = fn(Slot) -> Html;

part!(BULLS as codes: Game = |slot| html! { <Bulls {slot} /> }, words ["codes"]);
part!(DUEL as duel: Game = |slot| html! { <Duel {slot} /> }, words ["duel"]);
part!(YOU_HIDE as hosting: Game = |slot| html! { <YouHide {slot} /> }, words ["hosting", "codes"]);
part!(REFUSED as links: fn(LinkError) -> Html = |error| html! { <Refused {error} /> }, words ["links", "daily"]);
part!(PUZZLE as puzzles: fn(String) -> Html = puzzle::view, words ["puzzles", "codes"]);
part!(ANALYSE as analyse: fn(String) -> Html = |query| html! { <Analyse {query} /> }, words ["analyse", "codes", "clues", "links"]);
part!(MATCH as matches: fn(Opening) -> Html = together::matches, words ["matches", "codes", "duel", "links"]);
part!(PUPIL as pupil: fn(Opening) -> Html = together::pupil, words []);
part!(REPLIES as replies: fn(Opening) -> Html = together::replies, words ["replies", "class", "codes", "links"]);

fn together_part(kind: Together) -> &'static Part<fn(Opening) -> Html> {
    match kind {
        Together::Match => &MATCH,
        Together::Class => &PUPIL,
        Together::Replies => &REPLIES,
    }
}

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
        Route::Together(kind, query) => {
            together_part(*kind).view((query.clone(), view), Need::Asked(1))
        }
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
        Route::Together(kind, query) => {
            parts.push(together_part(*kind));
            // A class's game is not known until that part has read the link, so this is a guess.
            let may_have = |names: &[&str]| {
                *kind == Together::Class && names.iter().any(|name| query.contains(name))
            };
            parts.extend(may_have(&["game=", "&c="]).then_some(&BULLS as &dyn Download));
            parts.extend(may_have(&["min=", "max=", "&c="]).then_some(&LINE as &dyn Download));
        }
        Route::Refused(_) => parts.push(&REFUSED),
    }
    parts
}

/// What is worth fetching before it is asked for.
pub fn parts() -> Vec<&'static dyn Download> {
    vec![
        &BULLS,
        &DUEL,
        &YOU_HIDE,
        &you_hide::SLIP_FINDER,
        &LINE,
        &PUZZLE,
        &puzzle::LATER,
        &MATCH,
    ]
}
