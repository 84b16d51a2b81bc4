//! What opens over the game.

mod challenge;
mod form;
mod reports;
mod sending;
mod settings;
mod statistics;

use hunch_formats::{Link, Mode, Played, Setup, Source};
use yew::prelude::*;

use crate::app::Ask;
use crate::browser::{address, dom};
use crate::route::Route;

#[derive(Clone, PartialEq)]
pub enum Sheet {
    Settings,
    Statistics,
    /// Of this stored record.
    Review(String),
    Share(Played),
    /// With the round to pass on, if one has just ended.
    Challenge(Option<Played>),
    /// The QR code of this address.
    Class(String),
}

impl Sheet {
    pub fn class(link: &Link) -> Self {
        Self::Class(address::with_query(&link.for_class().query()))
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub sheet: Sheet,
    pub route: Option<Route>,
    pub app: Callback<Ask>,
    pub closed: Callback<Event>,
}

#[component]
pub fn Dialog(props: &Props) -> Html {
    use_effect_with(std::mem::discriminant(&props.sheet), |_| {
        dom::show_dialog("#sheet");
        dom::focus("#sheet-title");
    });
    let app = props.app.clone();
    let link = match &props.route {
        Some(route) => Link::clone(&route.link),
        None => Link {
            setup: Setup::usual(Mode::Solo),
            source: Source::Random,
        },
    };
    let (title, body) = match props.sheet.clone() {
        Sheet::Settings => ("Settings", html! { <settings::Settings {link} {app} /> }),
        Sheet::Statistics => ("Statistics", html! { <statistics::Statistics {app} /> }),
        Sheet::Review(record) => ("Review", reports::review(record, app)),
        Sheet::Share(played) => ("Share", sending::result(&played, app)),
        Sheet::Challenge(played) => (
            "Challenge a friend",
            html! { <challenge::Challenge setup={link.setup} {played} {app} /> },
        ),
        Sheet::Class(address) => ("Scan to play", reports::class(address)),
    };
    let poster = matches!(props.sheet, Sheet::Class(_)).then_some("");
    html! {
        <dialog id="sheet" data-poster={poster} aria-labelledby="sheet-title" onclose={&props.closed}>
            <form class="sheet-head" method="dialog">
                <h2 id="sheet-title" tabindex="-1">{ title }</h2>
                <button>{ "Close" }</button>
            </form>
            { body }
        </dialog>
    }
}
