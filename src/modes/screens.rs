//! The table of screens. The build reads its rows too, to have the page fetch an address's part early.

use hunch_formats::{LinkError, Mode, Problem, Source};
use hunch_session::Address;
use yew::prelude::*;

use super::{
    analyse, home, learn, matches, puzzle, refused, results, rounds, teachers, together, worksheet,
};
use crate::browser::parts::{Download, Part};
use crate::widgets::late::Need;

type View = fn(Address) -> Html;

enum Screen {
    InPage(View),
    Later(&'static Part<View>),
}

/// A `mode`, the part that holds its screen, and its view. The part `page` is the main file.
macro_rules! screen {
    ($mode:literal, page, $view:path) => {
        ($mode, Screen::InPage($view))
    };
    ($mode:literal, $part:ident, $view:path) => {{
        part!(PART as $part: View = $view);
        ($mode, Screen::Later(&PART))
    }};
}

static SCREENS: &[(&str, Screen)] = &[
    screen!("home", home, home::view),
    screen!("learn", home, learn::view),
    screen!("solo", page, rounds::higher_lower),
    screen!("duel", games, rounds::view),
    screen!("bulls", games, rounds::view),
    screen!("pegs", games, rounds::view),
    screen!("match", matches, matches::view),
    screen!("puzzle", puzzles, puzzle::view),
    screen!("analyse", analyse, analyse::view),
    screen!("class", games, together::class),
    screen!("reply", games, together::reply),
    screen!("results", school, results::view),
    screen!("teachers", school, teachers::view),
    screen!("worksheet", school, worksheet::view),
];

fn find(address: &Address) -> Result<&'static Screen, LinkError> {
    // A link to one of the three games need not name it. You hide is downloaded with the codes.
    let mode = match address.rounds().map(|slot| slot.link().link.clone()) {
        Ok(link) if link.source == Source::Player => Mode::Bulls.word().to_owned(),
        Ok(link) => link.setup.mode.word().to_owned(),
        Err(error) if address.mode().is_empty() && error.name != "mode" => return Err(error),
        Err(_) => address.mode(),
    };
    let row = SCREENS.iter().find(|row| row.0 == mode);
    row.map(|row| &row.1).ok_or_else(|| LinkError {
        name: "mode",
        value: mode,
        problem: Problem::NotOneOf(Vec::from_iter(SCREENS.iter().map(|row| row.0)).leak()),
    })
}

pub fn view(address: &Address) -> Html {
    match find(address) {
        Ok(Screen::InPage(view)) => view(address.clone()),
        Ok(Screen::Later(part)) => part.view(address.clone(), Need::Asked(1)),
        Err(error) => refused::view(error),
    }
}

/// What `address` needs before it can be shown.
pub fn part_for(address: &Address) -> Option<&'static dyn Download> {
    find(address).map_or(Some(&refused::REFUSED), download)
}

pub fn parts() -> impl Iterator<Item = &'static dyn Download> {
    SCREENS.iter().filter_map(|row| download(&row.1))
}

fn download(screen: &Screen) -> Option<&'static dyn Download> {
    match *screen {
        Screen::InPage(_) => None,
        Screen::Later(part) => Some(part),
    }
}
