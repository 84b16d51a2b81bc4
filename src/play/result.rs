//! The end of a round, and the end of play.

use std::rc::Rc;

use hunch_rules::{Host, Status};
use hunch_session::{Action, Session};
use hunch_text::play;
use yew::prelude::*;

use super::coaching::{COACH, View};
use super::company;
use super::guessing::with_more_ways;
use super::onward::Onward;
use crate::browser::words::say;
use crate::nav::{self, Sheet};
use crate::state::game::Play;
use crate::widgets::button::{button, key_button};
use crate::widgets::late::Need;

const CONFETTI: usize = 18;

part!(pub AFTERWORD as coach: fn(Afterword) -> Html = afterword);

/// What the history adds to a result.
#[derive(Clone)]
pub enum Afterword {
    Onward(Play),
    /// For the match with this id.
    StepDone(String),
}

fn afterword(afterword: Afterword) -> Html {
    match afterword {
        Afterword::Onward(Play { game, .. }) => html! {
            if let Some(stamp) = game.record().map(|record| record.stamp) {
                <Onward id={stamp.id.clone()} leads_on={!game.is_in_run()} is_daily={game.daily().is_some()} />
            }
        },
        Afterword::StepDone(id) => html! { <Onward {id} leads_on=false /> },
    }
}

/// What a game adds to the result.
#[derive(Default)]
pub struct Extras {
    /// First of all, and no part of what a screen reader is told at once.
    pub lead: Html,
    /// Above the secret.
    pub headline: Html,
    /// Whether Share, and not Play again, is the thing to do next.
    pub shares_first: bool,
    /// After the usual buttons.
    pub actions: Html,
}

pub fn confetti() -> Html {
    html! { <div class="confetti">for _ in 0..CONFETTI { <i /> }</div> }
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
    let is_reply_due = session.is_in_run();
    let [share_class, again_class] = if extras.shares_first {
        ["primary", ""]
    } else if is_reply_due {
        ["", ""]
    } else {
        ["", "primary"]
    };
    let share = button(
        share_class,
        say!("share"),
        Callback::from(move |_| nav::open(Sheet::Share(shared.clone()))),
    );
    let again = key_button(
        again_class,
        "y",
        say!("play-again"),
        play.on_click(Action::Next),
    );
    let (first, second) = if extras.shares_first {
        (share, again)
    } else {
        (again, share)
    };

    let replied = session.clone();
    let reply = Callback::from(move |_| nav::open(Sheet::Reply(replied.clone())));
    let is_earned = won && record.played.round.host() != Host::Player;
    let reviewable = record.played.round.secret().is_some();
    html! {
        <div class="result" role="group" aria-label={words!("result")} aria-describedby="ending again" tabindex="-1" data-start="">
            if won {
                { confetti() }
            }
            { extras.lead }
            <div id="ending">
                { extras.headline }
                <p class="reveal">{ reveal.as_ref().map(say) }</p>
                { company::ending(play) }
                <div class="verdict" data-starred={is_earned.then_some("")}>{ COACH.view(View::Verdict(play.clone()), Need::Unasked) }</div>
            </div>
            if is_earned {
                <div class="after" data-leads-on={(!session.is_in_run()).then_some("")}>{ AFTERWORD.view(Afterword::Onward(play.clone()), Need::Unasked) }</div>
            }
            <p id="again" class="again">{ say!("play-again-question") }</p>
            if is_reply_due {
                { button("primary", say!("reply"), reply) }
            }
            <div class="buttons next">
                { first }{ second }
                if reviewable {
                    { button("", say!("review"), Callback::from(move |_| nav::open(Sheet::Review(record.clone())))) }
                }

            </div>
            { extras.actions }
        </div>
    }
}

/// `actions` follow the usual buttons.
pub fn stopped(play: &Play, actions: Html) -> Html {
    html! {
        <div key="stopped" class="result" role="group" aria-label={words!("play-ended")} tabindex="-1" data-start="">
            <div class="buttons">
                { button("primary", say!("start-again"), play.on_click(Action::Next)) }
                if play.game.can_replay() {
                    { button("", say!("replay-link"), play.on_click(Action::Replay)) }
                }
            </div>
            { actions }
            { with_more_ways(&play.game, Html::default()) }
        </div>
    }
}
