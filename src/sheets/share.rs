//! A finished round as text, with a link that sets the same puzzle.

use std::rc::Rc;

use hunch_formats::Source;
use hunch_session::Session;
use hunch_session::together::friends;
use hunch_text::share;
use yew::prelude::*;

use crate::browser::address;
use crate::browser::storage::Storage;
use crate::browser::words::words;
use crate::widgets::sending::Sending;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub session: Rc<Session>,
}

#[component]
pub fn Share(Props { session }: &Props) -> Html {
    let shared = use_memo(session.clone(), |session| {
        let (played, link) = (session.played()?, session.link_to_share()?);
        if matches!(link.source, Source::Challenge(_)) {
            friends::keep_own_board(&link, Some(played), &mut Storage);
        }
        let heading = Vec::from_iter(share::heading(session).iter().map(words)).join(" · ");
        Some((
            heading + &share::symbols(&played.round),
            address::with_query(&link.query()),
        ))
    });
    html! {
        if let Some((text, address)) = (*shared).clone() {
            <Sending {text} {address} at_once=true />
        }
    }
}
