//! A finished round as text, with a link that sets the same puzzle.

use std::rc::Rc;

use hunch_formats::Source;
use hunch_session::together::{friends, remembered_name};
use hunch_session::{Route, Session};
use hunch_text::share;
use yew::prelude::*;

use crate::browser::address;
use crate::browser::storage::Storage;
use crate::browser::words::words_in;
use crate::play::stars::stars_on_show;
use crate::widgets::sending::Sending;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub session: Rc<Session>,
}

#[component]
pub fn Share(Props { session }: &Props) -> Html {
    let (text, route) = &*use_memo(session.clone(), |session| {
        let (played, link) = (session.played(), session.link_to_share());
        if matches!(link.source, Source::Challenge(_)) {
            friends::keep_own_board(&link, Some(played), &mut Storage);
        }
        let mut items = Vec::from_iter(
            share::heading(session)
                .iter()
                .map(|item| words_in(played.pieces, item)),
        );
        // A wait for the grade could outlast the tap's permission to share, so only stars on show go with it.
        items.extend(stars_on_show().map(share::stars));
        let route = match Route::of(link) {
            Route::Challenge(link, _) => Route::Challenge(link, remembered_name(&Storage)),
            route => route,
        };
        (
            items.join(" · ") + &share::symbols(&played.round, played.pieces),
            route,
        )
    });
    send(text.clone(), route)
}

pub fn send(text: String, route: &Route) -> Html {
    html! { <Sending {text} address={address::with_query(&route.to_string())} at_once=true /> }
}
