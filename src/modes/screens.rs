//! Which component a route opens, in the part of the download that [`Route::part`] names.

use hunch_session::{Route, Series};
use yew::prelude::*;

use super::analyse::Analyse;
use super::fib::Fib;
use super::friend_reply::reply;
use super::home::Home;
use super::learn::{Map, Step};
use super::matches::MatchGame;
use super::pupil::Pupil;
use super::results::Results;
use super::rounds::{any_game, higher_lower};
use super::teachers::{Presenter, Teachers};
use super::worksheet::Worksheet;
use super::you_hide::YouHideGame;
use super::{puzzle, refused};
use crate::browser::parts::{Download, Part};
use crate::nav::Place;
use crate::widgets::late::Need;

type View = fn(Route) -> Html;

/// Each arm is a part's name, and the screens that it holds.
macro_rules! parts {
    ($($name:ident { $($route:pat => $screen:expr,)+ })+) => {
        static PARTS: &[(&str, &Part<View>)] = &[$((stringify!($name), {
            part!(PART as $name: View = |route| match route { $($route => $screen,)+ _ => Html::default() });
            &PART
        })),+];
    };
}

parts! {
    home {
        Route::Home => html! { <Home /> },
        Route::Learn(None) => html! { <Map /> },
        Route::Learn(Some(step)) => html! { <Step index={usize::from(step) - 1} /> },
    }
    games {
        Route::Class(class, goes_on) => html! { <Pupil {class} {goes_on} /> },
        route @ (Route::Rounds(_) | Route::Retry(..) | Route::Challenge(..) | Route::Duel(_)) => Series::at(&route).map(any_game).unwrap_or_default(),
    }
    matches {
        Route::Match(link) => html! { <MatchGame {link} /> },
        Route::YouHide(link) => html! { <YouHideGame series={Series::of(link)} /> },
        Route::Reply(link) => reply(link),
        Route::Fib(link) => html! { <Fib {link} /> },
    }
    puzzles {
        Route::Puzzle(link) => puzzle::view(link),
        Route::Lock(link) => html! { <puzzle::Lock {link} /> },
        Route::Climb => html! { <puzzle::Climbing /> },
    }
    analyse {
        Route::Analyse(link) => html! { <Analyse {link} /> },
        // Both read clues in any notation, and word every reason.
        Route::Worksheet(link) => html! { <Worksheet {link} /> },
    }
    school {
        Route::Results(class) => html! { <Results {class} /> },
        Route::Teachers => html! { <Teachers /> },
        Route::Presenter(link) => html! { <Presenter {link} screen={|route| view(&Ok(route))} /> },
    }
}

fn part_of(route: &Route) -> Option<&'static Part<View>> {
    PARTS
        .iter()
        .find(|part| part.0 == route.part())
        .map(|part| part.1)
}

pub fn view(place: &Place) -> Html {
    match place
        .as_ref()
        .map(|route| (route, part_of(route), Series::at(route)))
    {
        Ok((route, Some(part), _)) => part.view(route.clone(), Need::Asked(1)),
        // Higher or Lower alone comes with the page.
        Ok((_, None, series)) => series.map(higher_lower).unwrap_or_default(),
        Err(error) => refused::view(error.clone()),
    }
}

/// What `place` needs before it can be shown.
pub fn part_for(place: &Place) -> Option<&'static dyn Download> {
    match place {
        Ok(route) => Some(part_of(route)?),
        Err(_) => Some(&refused::REFUSED),
    }
}

pub fn parts() -> impl Iterator<Item = &'static dyn Download> {
    PARTS.iter().map(|part| part.1 as &dyn Download)
}
