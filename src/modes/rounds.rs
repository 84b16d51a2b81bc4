//! Holds a link's rounds, and picks the component that draws them.

use hunch_formats::Mode;
use hunch_session::{Action, Series, Session, Slot};
use yew::prelude::*;

use super::bulls::Bulls;
use super::duel::DuelGame;
use super::higher_lower::HigherLower;
use crate::browser::storage::Storage;
use crate::nav;
use crate::state::game::{Play, use_game};

pub fn any_game(series: Series) -> Html {
    match series.link.setup.mode {
        Mode::Duel => html! { <DuelGame {series} /> },
        Mode::Bulls => html! { <Rounds {series} game={|play| html! { <Bulls {play} /> }} /> },
        Mode::Solo => higher_lower(series),
    }
}

/// Apart from the others, so that the main file can do without them.
pub fn higher_lower(series: Series) -> Html {
    html! { <Rounds {series} game={|play| html! { <HigherLower {play} /> }} /> }
}

#[derive(PartialEq, Properties)]
struct Props {
    series: Series,
    game: Callback<Play, Html>,
}

#[component]
fn Rounds(Props { series, game }: &Props) -> Html {
    let Play { game: session, act } = use_game(&Slot::<Session>::new(series.clone()));
    let series = series.clone();
    // A second try lives at an address of its own, and the rounds after it do not.
    let act = Callback::from(move |action| {
        if action != Action::Next || !series.is_retry() {
            return act.emit(action);
        }
        Slot::<Session>::new(Series::of((*series.link).clone()))
            .store
            .make_way(&mut Storage);
        nav::go(&series.link.query());
        Ok(())
    });
    game.emit(Play { game: session, act })
}
