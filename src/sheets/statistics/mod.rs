//! The history: each game's figures, the past rounds, and Export, Import and Erase.

mod coaching;
mod game;
mod grading;
mod matches;
mod rounds;
mod transfer;
mod transfer_view;

use hunch_protocol::Failure;
use hunch_protocol::clerk::{Count, Report};
use hunch_session::{Shelf, Shelves};
use hunch_text::history::failure;
use yew::prelude::*;

use crate::browser::clock;
use crate::browser::storage::{self, Storage};
use crate::browser::words::say;
use crate::state::history::{self, use_history};
use crate::widgets::late::unavailable;
use transfer_view::Transfers;

/// How many past rounds are listed at first, and at each press for more.
const PAGE: u32 = 12;
const ASKED_TO_KEEP: &str = "hunch.asked-to-keep";

#[component]
pub fn Statistics() -> Html {
    let listed = use_state(|| PAGE);
    let answer = use_history(Count(clock::today(), *listed));
    let known = answer.as_ref().and_then(|answer| answer.as_ref().ok());
    grading::use_grading(
        known
            .map(|report| report.ungraded.clone())
            .unwrap_or_default(),
    );
    use_effect_with(
        known.is_some_and(|report| report.total > 0),
        |&worth_keeping| {
            // Firefox puts the question to the player.
            if worth_keeping && Storage.get(Shelf::Browser, ASKED_TO_KEEP).is_none() {
                Storage.set(Shelf::Browser, ASKED_TO_KEEP, "1");
                storage::ask_to_keep();
            }
        },
    );
    let more = Callback::from(move |_| listed.set(*listed + PAGE));
    let contents = match &answer {
        None => html! { <p class="late quiet">{ say!("loading") }</p> },
        Some(Ok(known)) => report(known, more),
        Some(Err(Failure::Unreachable)) => unavailable(Callback::from(|_| history::refresh())),
        Some(Err(why)) => html! { <p class="notice">{ say(&failure(why)) }</p> },
    };
    html! {
        <div class="stack statistics">
            <div class="report">{ contents }</div>
            <Transfers />
        </div>
    }
}

fn report(report: &Report, more: Callback<MouseEvent>) -> Html {
    html! {
        <>
            if report.unreadable > 0 {
                <p class="notice">{ say!("stats-unreadable", rounds = report.unreadable) }</p>
            }
            if report.total == 0 {
                <p class="quiet">{ say!("stats-empty") }</p>
            }
            <>{ for report.games.iter().map(game::view) }</>
            // In an element of their own: Yew misplaces what it adds just before an empty component.
            <div class="report">
                <matches::MatchScores />
                <coaching::CostliestHabit rounds={report.rounds.clone()} />
                <coaching::PuzzlesSolved />
            </div>
            if report.total > 0 {
                { rounds::view(report, more) }
            }
        </>
    }
}
