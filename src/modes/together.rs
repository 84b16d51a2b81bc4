//! The links of a class and of a reply.

use hunch_formats::together::{ClassLink, Content, Reply};
use hunch_session::together::{class, friends, letters};
use hunch_session::{Action, Address, retry};
use yew::prelude::*;

use super::friend_reply::FriendReply;
use super::pupil::Pupil;
use super::{refused, results, rounds};
use crate::browser::address;
use crate::browser::clock::Device;
use crate::browser::storage::Storage;

pub fn class(at: Address) -> Html {
    let class = match ClassLink::parse(&at.query) {
        Ok(class) => class,
        Err(error) => return refused::view(error),
    };
    if address::fragment() == retry::GO_ON {
        address::replace(&at.query);
        // Refused in a round under way and after the last, which is then shown as it is.
        let slot = class::slot(&class);
        let session = slot.open(&mut Storage, &mut Device).game;
        (slot.apply(&session, Action::Next, &mut Storage, &mut Device)).ok();
    }
    html! { <Pupil {class} /> }
}

pub fn reply(at: Address) -> Html {
    let reply = match Reply::parse(&at.query) {
        Ok(reply) => reply,
        Err(error) => return refused::view(error),
    };
    match reply.content.clone() {
        Content::Class(class, _) => results::with_reply(class, reply),
        Content::Challenge(exchange) => {
            let slot = friends::slot(reply.id, &exchange);
            if let Some(slot) = slot
                .as_ref()
                .filter(|_| !letters::is_own(reply.id, &Storage))
            {
                letters::keep_opened(&at.query, slot, &mut Storage, &mut Device);
            }
            match slot {
                Some(slot) if at.fragment == friends::PLAY => rounds::play(slot),
                _ => html! { <FriendReply id={reply.id} name={reply.name} exchange={*exchange} /> },
            }
        }
    }
}
