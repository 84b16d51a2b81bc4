//! Reads the links of playing together, and hands each to its screen.

use hunch_formats::together::{ClassLink, Content, MatchLink, Reply, ResultsLink};
use hunch_session::together::{class, friends};
use hunch_session::{Action, Slot};
use yew::prelude::*;

use super::friend_reply::{FriendReply, PLAY};
use super::matches::MatchGame;
use super::results::Results;
use crate::browser::address;
use crate::browser::clock::Device;
use crate::browser::storage::Storage;
use crate::nav::{self, Route};

/// A query, and what draws an ordinary game or a refusal.
pub type Opening = (String, fn(&Route) -> Html);

pub fn matches((query, ordinary): Opening) -> Html {
    match MatchLink::parse(&query) {
        Ok(link) => html! { <MatchGame {link} /> },
        Err(error) => ordinary(&Route::Refused(error)),
    }
}

pub fn pupil((query, ordinary): Opening) -> Html {
    let slot = match ClassLink::parse(&query) {
        Ok(link) => class::slot(&link),
        Err(error) => return ordinary(&Route::Refused(error)),
    };
    if nav::is_back_from_retry()
        && let Some(session) = slot.load(&Storage)
    {
        // Refused in a round under way and after the last, which is then shown as it is.
        slot.apply(&session, Action::Next, &mut Storage, &mut Device)
            .ok();
    }
    ordinary(&played_in(slot))
}

pub fn replies((query, ordinary): Opening) -> Html {
    match ResultsLink::parse(&query) {
        Ok(link) => html! { <Results class={link.class} opened={None::<Reply>} /> },
        Err(error) if error.name == "mode" => reply((query, ordinary)),
        Err(error) => ordinary(&Route::Refused(error)),
    }
}

fn reply((query, ordinary): Opening) -> Html {
    let reply = match Reply::parse(&query) {
        Ok(reply) => reply,
        Err(error) => return ordinary(&Route::Refused(error)),
    };
    match reply.content.clone() {
        Content::Class(class, _) => html! { <Results class={Some(class)} opened={Some(reply)} /> },
        Content::Challenge(exchange) => match friends::slot(reply.id, &exchange) {
            Some(slot) if address::fragment() == PLAY => ordinary(&played_in(slot)),
            _ => html! { <FriendReply id={reply.id} name={reply.name} exchange={*exchange} /> },
        },
    }
}

fn played_in(slot: Slot) -> Route {
    nav::set_inner_slot(slot.clone());
    Route::Game(slot)
}
