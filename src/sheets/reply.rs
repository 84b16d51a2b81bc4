//! The reply to a friend's challenge, which may hide a secret back.

use hunch_formats::dice;
use hunch_formats::together::{Content, Exchange, Reply, RunId};
use hunch_session::together::{Friend, friends, letters};
use hunch_session::{Route, Session, World};
use hunch_text::{names, refusal, replies};
use yew::prelude::*;

use super::sender::{field, use_name};
use crate::browser::address;
use crate::browser::clock::Device;
use crate::browser::storage::Storage;
use crate::browser::words::say;
use crate::play::palette::secret_keys;
use crate::widgets::button::button;
use crate::widgets::sending::Sending;

/// The reply for `session`, which is the one that the address opened.
pub fn view(session: &Session, route: &Route) -> Html {
    match Friend::at(route).answer(session) {
        Some((id, exchange)) => html! { <ToFriend {id} {exchange} /> },
        None => Html::default(),
    }
}

#[derive(PartialEq, Properties)]
struct Props {
    id: RunId,
    exchange: Exchange,
}

#[component]
fn ToFriend(Props { id, exchange }: &Props) -> Html {
    let (id, board, pieces) = (*id, exchange.setup.settings.board, exchange.setup.pieces);
    let (name, name_field) = use_name();
    let typed = use_state(|| {
        let hidden =
            letters::hidden(id, &Storage).and_then(|secret| board.read_secret(&secret).ok());
        hidden.map(|secret| pieces.keys(secret)).unwrap_or_default()
    });
    let hidden =
        (!typed.trim().is_empty()).then(|| board.read_secret(&pieces.digits(&typed, board)?));
    let hidden = hidden.transpose().map_err(refusal::secret);
    use_memo(hidden.clone().ok().flatten(), |hidden| {
        letters::keep_draft(id, hidden.map(|it| it.to_string()).as_deref(), &mut Storage)
    });
    let setter = typed.setter();
    let fill = Callback::from(move |keys| setter.set(keys));
    let pick = fill.reform(move |_| pieces.keys(dice::draw(board, &mut || Device.roll())));

    let sending = name.zip(hidden.clone().ok()).map(|(name, hidden)| {
        let mut exchange = exchange.clone();
        exchange.hidden = hidden;
        let result = replies::result(&exchange.attempt);
        let text = match hidden {
            // The count would tell how the race ends.
            Some(_) if exchange.rival.is_none() => words!("reply-text-race"),
            Some(_) => words!("reply-text-hidden", result = result),
            None => words!("reply-text", result = result),
        };
        let reply = Reply::new(id, name, Content::Challenge(Box::new(exchange)));
        let taken = Callback::from(move |()| letters::mark_gone(id, &mut Storage));
        html! { <Sending {text} address={address::with_query(&reply.link().to_string())} {taken} /> }
    });
    html! {
        <div class="stack">
            if let Some(score) = replies::score(friends::score(exchange)) {
                <p class="standing strong">{ say(&score) }</p>
            }
            { field("secret", say!("reply-hide-back"), &typed, hidden.err(), say!("reply-hide-back-about", secrets = names::secrets(board))) }
            { secret_keys(&typed, board, pieces, fill) }
            { button("", say!("match-pick"), pick) }
            { name_field }
            { sending }
        </div>
    }
}
