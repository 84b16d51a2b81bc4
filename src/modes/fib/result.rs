//! The end of a round of One Fib, and the end of play.

use hunch_rules::Status;
use hunch_rules::fib::{Judged, Search};
use hunch_session::Route;
use hunch_session::fib::{FibAction, OneFib, stars};
use hunch_text::{fib, msg, share};
use yew::prelude::*;

use super::review::review;
use super::trick::Props;
use crate::browser::words::{say, words};
use crate::nav::{self, Sheet};
use crate::play::result::{Ending, ended, stop};
use crate::play::{self, onward};
use crate::state::game::Play;
use crate::widgets::button::{button, key_button};

#[component]
pub fn Outcome(Props { play }: &Props) -> Html {
    let (game, round) = (&play.game, play.game.round());
    let judged = use_memo(round.clone(), |round| {
        Search::new(round.range().count()).judge(round)
    });
    let sentence = fib::sentence(game.played(), &judged).filter(|_| !game.is_trick());
    let id = game
        .played()
        .stamp
        .as_ref()
        .filter(|_| !game.is_trick())
        .map(|stamp| stamp.id.as_str());
    let words = html! {
        <>
            <p class="reveal">{ fib::reveal(round).as_ref().map(say) }</p>
            { id.map(onward::news) }
            <div class="verdict">
                { stars(game.played(), &judged).map(play::stars::stars) }
                <p class="lesson">{ sentence.as_ref().map(say) }</p>
            </div>
        </>
    };
    let (reviewed, shared) = (
        (game.clone(), judged.clone()),
        (game.clone(), judged.clone()),
    );
    let open_review = move |_| {
        nav::open(Sheet::Own(
            "review",
            msg!("review"),
            review(&reviewed.0, &reviewed.1),
        ))
    };
    let open_share = move |_| nav::open(sending(&shared.0, &shared.1));
    let actions = html! {
        <>
            { id.map(|id| onward::next_thing(id, false)) }
            { key_button("", "y", say!("play-again"), play.on_click(FibAction::Next)) }
            { stop(play.on_click(FibAction::Stop)) }
            if !game.is_trick() {
                { button("review-button", say!("review"), Callback::from(open_review)) }
            }
            { button("", say!("share"), Callback::from(open_share)) }
            if game.is_trick() && round.status() != Status::GaveUp {
                { button("", say!("hide-take-back"), play.on_click(FibAction::TakeBack)) }
            }
        </>
    };
    Ending {
        won: round.status() == Status::Won,
        words,
        actions,
        asks_again: true,
    }
    .view()
}

fn sending(game: &OneFib, judged: &[Judged]) -> Sheet {
    let (heading, symbols) = fib::shared(game);
    let items = heading
        .iter()
        .map(words)
        .chain(stars(game.played(), judged).map(share::stars));
    let text = format!("{}\n{symbols}", Vec::from_iter(items).join(" · "));
    Sheet::Send(text, Route::Fib(game.link().without_secrets()))
}

pub fn stopped(play: &Play<OneFib>) -> Html {
    ended(html! {
        <>
            { button("", say!("start-again"), play.on_click(FibAction::Next)) }
            if play.game.can_replay() {
                { button("", say!("replay-link"), play.on_click(FibAction::Replay)) }
            }
        </>
    })
}
