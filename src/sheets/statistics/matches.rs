//! The matches in Statistics, counted by opponent.

use hunch_formats::Item;
use hunch_session::together::scores_by_opponent;
use hunch_text::{matches, msg};
use yew::prelude::*;

use crate::browser::words::say;
use crate::widgets::figures::{count, table};

pub fn scores(items: &[Item]) -> Option<Html> {
    let scores = scores_by_opponent(items);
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
    (!scores.is_empty()).then(|| table(msg!("game-match"), headings, rows.collect()))
}
