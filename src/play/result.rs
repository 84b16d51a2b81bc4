//! The end of a round, and the end of play.

use std::rc::Rc;

use hunch_rules::{Board, Host, Status};
use hunch_session::{Action, Session};
use hunch_text::play;
use yew::prelude::*;

use super::coaching::{COACH, View};
use super::company;
use super::corner::{has_more_ways, more_ways};
use super::onward;
use crate::browser::words::say;
use crate::nav::{self, Sheet};
use crate::state::game::Play;
use crate::widgets::button::{button, key_button};
use crate::widgets::late::Need;

const CONFETTI: usize = 30;

/// The end of any round, match or puzzle. It stands where the controls stood.
#[derive(Default)]
pub struct Ending {
    pub won: bool,
    /// The stars and the sentence.
    pub words: Html,
    /// Buttons and links. The first is drawn as the main one, and the others as a quiet row.
    pub actions: Html,
    /// Whether Y and N are among the actions.
    pub asks_again: bool,
}

impl Ending {
    pub fn view(self) -> Html {
        html! {
            <>
                <div class="result" role="group" aria-label={words!("result")} aria-describedby="ending again" tabindex="-1" data-start="">
                    <div id="ending" class="column">{ self.words }</div>
                    <div class="actions">{ self.actions }</div>
                    if self.asks_again {
                        <p id="again" class="again caption">{ say!("play-again-question") }</p>
                    }
                </div>
                { self.won.then(confetti) }
            </>
        }
    }
}

pub fn confetti() -> Html {
    html! { <div class="confetti">for _ in 0..CONFETTI { <i /> }</div> }
}

/// What a game adds to the result of a round.
#[derive(Default)]
pub struct Extras {
    /// Above the secret.
    pub headline: Html,
    /// Whether Share, and not Play again, is the thing to do next.
    pub shares_first: bool,
    /// After the usual buttons.
    pub actions: Html,
}

pub fn is_won(session: &Session) -> bool {
    !session.is_stopped() && session.round().status() == Status::Won
}

pub fn result(play: &Play, extras: Extras) -> Html {
    let session = &play.game;
    let Some(record) = session.record().map(Rc::new) else {
        return Html::default();
    };
    let (won, shared) = (is_won(session), session.clone());
    // A win has the secret in its last row.
    let reveal = play::reveal(&record.played.round).filter(|_| !won);
    let share = Callback::from(move |_| nav::open(Sheet::Share(shared.clone())));
    let share = button("share-button", say!("share"), share);
    let replied = session.clone();
    let reply = Callback::from(move |_| nav::open(Sheet::Reply(replied.clone())));
    let is_earned = won && record.played.round.host() != Host::Player;
    let reviewable = record.played.round.secret().is_some();
    let id = record.stamp.id.clone();
    let may_be_daily = is_earned && matches!(record.played.round.settings().board, Board::Codes(_));
    let words = html! {
        <>
            { extras.headline }
            <p class="reveal">{ reveal.as_ref().map(say) }</p>
            { company::ending(play) }
            { onward::news(&id) }
            <div class="verdict">{ COACH.view(View::Verdict(play.clone()), Need::Unasked) }</div>
        </>
    };
    let actions = html! {
        <>
            if session.is_in_run() {
                { button("", say!("reply"), reply) }
            } else {
                { onward::next_thing(&id, may_be_daily && !extras.shares_first) }
                if extras.shares_first { { share.clone() } }
            }
            { key_button("", "y", say!("play-again"), play.on_click(Action::Next)) }
            // Not last, where a second tap on Guess would land.
            { stop(play.on_click(Action::Stop)) }
            if reviewable {
                { button("review-button", say!("review"), Callback::from(move |_| nav::open(Sheet::Review(record.clone())))) }
            }
            if !extras.shares_first { { share } }
            { extras.actions }
        </>
    };
    Ending {
        won,
        words,
        actions,
        asks_again: true,
    }
    .view()
}

pub fn stop(onclick: Callback<MouseEvent>) -> Html {
    key_button("", "n", say!("stop"), onclick)
}

/// The end of play, with `actions` of which the first is the main one.
pub fn ended(actions: Html) -> Html {
    html! {
        <div key="stopped" class="result" role="group" aria-label={words!("play-ended")} tabindex="-1" data-start="">
            <div class="actions">{ actions }</div>
        </div>
    }
}

/// `actions` follow the usual buttons.
pub fn stopped(play: &Play, actions: Html) -> Html {
    ended(html! {
        <>
            { button("", say!("start-again"), play.on_click(Action::Next)) }
            if play.game.can_replay() {
                { button("", say!("replay-link"), play.on_click(Action::Replay)) }
            }
            if has_more_ways(&play.game) { { more_ways() } }
            { actions }
        </>
    })
}
