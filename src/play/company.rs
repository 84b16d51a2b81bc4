//! What a round shows of the friend who sent its secret. It is downloaded later.

use hunch_rules::Board;
use hunch_session::together::{Friend, letters};
use hunch_session::{Route, Series};
use hunch_text::friends as text;
use yew::prelude::*;

use super::race::race;
use crate::browser::storage::Storage;
use crate::browser::words::say;
use crate::nav::{self, Sheet};
use crate::state::game::Play;
use crate::widgets::button::button;
use crate::widgets::late::Need;

part!(COMPANY as games: fn(Props) -> Html = |props| html! { <Company ..props /> });

#[derive(Clone, PartialEq, Properties)]
struct Props {
    play: Play,
    is_result: bool,
}

fn view(play: &Play, is_result: bool) -> Html {
    let play = play.clone();
    match play.game.is_with_friend() {
        true => COMPANY.view(Props { play, is_result }, Need::Unasked),
        false => Html::default(),
    }
}

/// `board`, with who hid its secret and with their own board.
pub fn around(play: &Play, board: Html) -> Html {
    let both = html! { <>{ view(play, false) }{ board }</> };
    match play.game.link().setup.settings.board {
        Board::Codes(_) if play.game.is_with_friend() => {
            html! { <div class="together">{ both }</div> }
        }
        _ => both,
    }
}

/// Who took the round that has just ended, and the score.
pub fn ending(play: &Play) -> Html {
    view(play, true)
}

#[component]
fn Company(Props { play, is_result }: &Props) -> Html {
    let friend = use_memo((), |()| {
        let here = nav::here().unwrap_or(Route::Home);
        let friend = Friend::at(&here);
        if let Some(series) = Series::at(&here).filter(|_| !friend.name.is_empty()) {
            letters::keep_opened(&here, &series, &mut Storage);
        }
        friend
    });
    let (session, answer) = (&play.game, friend.answer(&play.game));
    let has_result = session.is_in_run() && session.is_over() && !session.is_stopped();
    if *is_result {
        let lines = answer
            .filter(|_| has_result)
            .map(|it| text::ending(&friend, &it.1));
        return html! { for line in lines.unwrap_or_default() { <p class="standing strong">{ say(&line) }</p> } };
    }
    let (opening, replied) = (text::opening(&friend, session), session.clone());
    let reply = answer.filter(|_| !has_result).map(|_| {
        let open = Callback::from(move |_| nav::open(Sheet::Reply(replied.clone())));
        button("compact", say!("reply"), open)
    });
    html! {
        <>
            if !opening.is_empty() || reply.is_some() {
                <p class="company middle wrap inset">for line in &opening { { say(line) }{ " " } }{ reply }</p>
            }
            { friend.race(session).map(|it| race(it, &friend.name, session)) }
        </>
    }
}
