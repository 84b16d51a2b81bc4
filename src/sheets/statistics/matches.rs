//! The matches in Statistics, counted by opponent.

use hunch_formats::together::MatchRecord;
use hunch_protocol::clerk::{Reply, Request};
use hunch_session::together::scores_by_opponent;
use hunch_text::{matches, msg};
use yew::prelude::*;

use crate::browser::words::say;
use crate::state::history::use_history;
use crate::widgets::figures::{count, table};

#[component]
pub fn MatchScores() -> Html {
    let (kind, prefix) = (MatchRecord::KIND.to_owned(), String::new());
    let answer = use_history(Request::Items { kind, prefix });
    let scores = match answer.as_deref() {
        Some(Ok(Reply::Items(items))) => scores_by_opponent(items),
        _ => Vec::new(),
    };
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
