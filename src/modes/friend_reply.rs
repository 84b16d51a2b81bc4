//! A friend's reply: their board beside one's own, and the way to the secret that they hid back.

use hunch_formats::together::{Exchange, Name, Outcome, RunId};
use hunch_session::together::friends;
use hunch_text::{msg, replies};
use yew::prelude::*;

use crate::browser::storage::Storage;
use crate::browser::words::{argument, say};
use crate::browser::{address, dom, keys};
use crate::nav;
use crate::play::attempt::attempt_board;
use crate::play::table::use_heading;
use crate::widgets::button::{button, key_button};

/// Sets the round against the hidden secret apart from the reply that brought it.
pub const PLAY: &str = "#play";

#[derive(PartialEq, Properties)]
pub struct Props {
    pub id: RunId,
    pub name: Name,
    pub exchange: Exchange,
}

#[component]
pub fn FriendReply(Props { id, name, exchange }: &Props) -> Html {
    use_heading("none", msg!("reply"));
    use_effect_with((), |()| dom::focus(".report-page h2"));
    keys::use_catching_up();
    let you = say!("reply-you");
    if friends::was_sent(*id, &Storage) {
        return html! {
            <div class="report-page stack">
                <h2 tabindex="-1">{ say!("reply-is-own") }</h2>
                <p class="standing">{ replies::score(friends::score(exchange)).as_ref().map(say) }</p>
                <div class="attempts">{ attempt_board(you, &exchange.attempt) }</div>
                { button("", say!("play-random-round"), Callback::from(|_| nav::go(""))) }
            </div>
        };
    }

    let own = friends::own_attempt(exchange, &Storage);
    let outcome = friends::outcome(exchange).map(Outcome::reversed);
    let outcome = outcome.or_else(|| Some(friends::compare(own.as_ref()?, &exchange.attempt)));
    let round = friends::slot(*id, exchange).map(|slot| slot.load(&Storage));
    // Once the hidden secret has been played, that round may have ended too.
    let answered = round
        .iter()
        .flatten()
        .find_map(|session| friends::answer(session, Some(exchange)));
    let score = answered.map_or(friends::score(exchange).reversed(), |(_, answer)| {
        friends::score(&answer)
    });
    let play = Callback::from(|_| {
        nav::go(&format!(
            "{}{PLAY}",
            address::query().trim_start_matches('?')
        ))
    });
    html! {
        <div class="report-page stack">
            <h2 tabindex="-1">{ say(&replies::verdict(outcome, name)) }</h2>
            if let Some(score) = replies::score(score) {
                <p class="standing">{ say(&score) }</p>
            }
            if let Some(saved) = &round {
                <div class="card">
                    <p>{ say!("reply-hidden-back", name = replies::friend(name)) }</p>
                    { key_button("primary", "Enter", if saved.is_some() { say!("reply-resume") } else { say!("reply-play") }, play) }
                </div>
            }
            <div class="attempts">
                { attempt_board(argument(replies::friend(name)), &exchange.attempt) }
                { own.map(|own| attempt_board(you, &own)) }
            </div>
            if round.is_none() {
                <button type="button" class="primary" data-sheet="challenge">{ say!("challenge-a-friend") }</button>
            }
        </div>
    }
}
