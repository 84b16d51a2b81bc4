//! A friend's reply: how the round went, and the way to the secret that they hid back.

use hunch_formats::together::{Content, Exchange, Name, Outcome, ReplyLink, Rival, RunId};
use hunch_session::together::{self, friends, letters};
use hunch_session::{Game, Route, Standing};
use hunch_text::{msg, replies};
use yew::prelude::*;

use super::{refused, results, rounds};
use crate::browser::clock::Device;
use crate::browser::pieces::drawn_with;
use crate::browser::storage::Storage;
use crate::browser::words::{argument, say};
use crate::browser::{address, dom, keys};
use crate::nav;
use crate::play::attempt::attempt_board;
use crate::play::table::use_heading;
use crate::widgets::button::{button, key_button};

pub fn reply(link: ReplyLink) -> Html {
    let reply = match link.reply() {
        Ok(reply) => reply,
        Err(error) => return refused::view(error),
    };
    let Content::Challenge(exchange) = reply.content else {
        return results::with_reply(reply);
    };
    // An older link has its code where the host would get it again with each reload.
    address::replace(&link.to_string());
    let series = friends::series(reply.id, &exchange);
    if let Some(series) = series
        .as_ref()
        .filter(|_| !letters::is_own(reply.id, &Storage))
    {
        letters::keep_opened(
            &Route::Reply(ReplyLink {
                plays: false,
                ..link.clone()
            }),
            series,
            &mut Storage,
        );
        together::keep_place(series.clone(), &mut Storage, &mut Device);
    }
    drawn_with(
        exchange.setup.pieces,
        match series {
            Some(series) if link.plays => rounds::any_game(series),
            _ => {
                html! { <FriendReply {link} id={reply.id} name={reply.name} exchange={*exchange} /> }
            }
        },
    )
}

#[derive(PartialEq, Properties)]
struct Props {
    link: ReplyLink,
    id: RunId,
    name: Name,
    exchange: Exchange,
}

#[component]
fn FriendReply(
    Props {
        link,
        id,
        name,
        exchange,
    }: &Props,
) -> Html {
    use_heading("none", msg!("reply"));
    use_effect_with((), |()| dom::focus(".report-page h2"));
    keys::use_catching_up();
    let (you, pieces) = (say!("reply-you"), exchange.setup.pieces);
    if letters::is_own(*id, &Storage) {
        return html! {
            <div class="report-page stack">
                <h2 tabindex="-1">{ say!("reply-is-own") }</h2>
                <p class="standing strong">{ replies::score(friends::score(exchange)).as_ref().map(say) }</p>
                <div class="attempts fit tight">{ attempt_board(you, &exchange.attempt, pieces) }</div>
                { button("", say!("play-random-round"), Callback::from(|_| nav::go(""))) }
            </div>
        };
    }

    let saved =
        friends::series(*id, exchange).and_then(|series| together::session(series, &Storage));
    let is_begun = saved
        .as_ref()
        .is_some_and(|it| it.standing() != Standing::Untouched || !it.is_in_run());
    // Once the hidden secret has been played, that round may have ended too.
    let answer = saved.and_then(|session| Some(friends::answer(&session, Some(exchange))?.1));
    let score = (answer.as_ref()).map_or(friends::score(exchange).reversed(), friends::score);
    let (outcome, own) = match &answer {
        Some(answer) if matches!(answer.rival, Some(Rival::Attempt(_))) => {
            (friends::outcome(answer), Some(answer.attempt.clone()))
        }
        _ => (
            friends::outcome(exchange).map(Outcome::reversed),
            friends::own_attempt(exchange, &Storage),
        ),
    };
    let is_race = exchange.hidden.is_some() && outcome.is_none();
    let theirs = || attempt_board(argument(replies::friend(name)), &exchange.attempt, pieces);
    let round = ReplyLink {
        plays: true,
        ..link.clone()
    };
    let play = Callback::from(move |_| nav::go(&round.to_string()));
    html! {
        <div class="report-page stack">
            <h2 tabindex="-1">{ say(&replies::verdict(outcome, name)) }</h2>
            if let Some(score) = replies::score(score) {
                <p class="standing strong">{ say(&score) }</p>
            }
            if exchange.hidden.is_some() {
                <div class="card">
                    <p><b>{ say!("reply-hidden-back", name = replies::friend(name)) }</b></p>
                    if is_race {
                        <p>{ say!("race-about") }</p>
                    }
                    { key_button("primary", "Enter", if is_begun { say!("reply-resume") } else { say!("reply-play") }, play) }
                </div>
            }
            if !is_race {
                <div class="attempts fit tight">{ theirs() }{ own.map(|own| attempt_board(you, &own, pieces)) }</div>
            } else if !friends::gives_away(exchange) {
                <details><summary>{ say!("race-peek") }</summary><div class="attempts fit tight">{ theirs() }</div></details>
            }
            if exchange.hidden.is_none() {
                <button type="button" class="primary" data-sheet="challenge">{ say!("challenge-a-friend") }</button>
            }
        </div>
    }
}
