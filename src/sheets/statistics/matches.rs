//! The matches in Statistics, counted by opponent.

use hunch_formats::together::MatchRecord;
use hunch_protocol::clerk::ListItems;
use hunch_session::together::scores_by_opponent;
use hunch_text::{matches, msg};
use yew::prelude::*;

use crate::browser::words::say;
use crate::state::history::use_history;
use crate::widgets::figures::{count, table};

#[component]
pub fn MatchScores() -> Html {
    let items = use_history(ListItems(MatchRecord::KIND.into())).and_then(Result::ok);
    let scores = scores_by_opponent(&items.unwrap_or_default());
    let rows = scores.iter().map(|&(against, score)| {
        vec![
            say(&matches::opponent(against)),
            count(score.won),
            count(score.drawn),
            count(score.lost),
        ]
    });
    let headings = vec![
        say!("match-opponent"),
        say!("matches-won"),
        say!("matches-drawn"),
        say!("matches-lost"),
    ];
    html! {
        if !scores.is_empty() {
            <div class="match-scores">{ table(msg!("game-match"), headings, rows.collect()) }</div>
        }
    }
}
