//! What follows a puzzle: the progress at its level, and the next one.

use hunch_formats::{Attempt, Progress, PuzzleLink, PuzzleSource};
use hunch_protocol::clerk::ListItems;
use hunch_rules::Code;
use hunch_text::{Message, msg};
use yew::prelude::*;

use crate::browser::words::say;
use crate::nav::{self, Sheet};
use crate::play::onward::{self, use_news};
use crate::play::result::Ending;
use crate::state::history::use_history;
use crate::widgets::button::{button, key_button};

#[derive(Clone, PartialEq, Properties)]
pub struct Props {
    /// The puzzle's id in the history.
    pub id: String,
    pub code: Code,
    pub level: Option<u8>,
    pub hints: bool,
    pub next: Callback<MouseEvent>,
}

#[component]
pub fn Solved(
    &Props {
        ref id,
        code,
        level,
        hints,
        ref next,
    }: &Props,
) -> Html {
    let solved = use_history(ListItems(Attempt::KIND.into())).and_then(Result::ok);
    let progress = solved.map(|items| Progress::of(&items));

    let standing = progress.zip(level);
    let go = |source: PuzzleSource| {
        Callback::from(move |_| {
            nav::go(
                &PuzzleLink {
                    source: source.clone(),
                    hints,
                }
                .query(),
            )
        })
    };
    // What the path says of it takes the place of the level's own progress.
    let has_no_news = use_news(id).is_some_and(|(_, news)| news.is_none());
    let standing = standing.filter(|_| has_no_news);
    let higher = standing.and_then(|(progress, level)| progress.after(level));
    let (label, another) = match level {
        Some(_) => (say!("puzzle-next"), next.clone()),
        None => (say!("puzzle-more"), go(PuzzleSource::Usual)),
    };
    let go_up = |level: u8| {
        let label = say!("puzzle-go-up", level = level);
        button("", label, go(PuzzleSource::Level(level)))
    };
    let words = html! {
        <>
            <p class="reveal">{ say!("puzzle-solved", code = code) }</p>
            <p class="verdict">{ standing.map(|(progress, level)| say(&summary(progress, level))) }</p>
            { onward::news(id) }
        </>
    };
    let actions = html! {
        <>
            { onward::next_thing(id, false) }
            { higher.map(go_up) }
            { key_button("", "y", label, another) }
            { button("", say!("share"), Callback::from(|_| nav::open(Sheet::Challenge(None)))) }
        </>
    };
    Ending {
        won: true,
        words,
        actions,
        asks_again: false,
    }
    .view()
}

fn summary(progress: Progress, level: u8) -> Message {
    let solves = progress.at(Some(level));
    match progress.after(level) {
        Some(higher) => msg!("puzzle-ready", level = higher),
        None if level == PuzzleLink::TOP_LEVEL => msg!("puzzle-count", solved = solves.solved),
        None => msg!(
            "puzzle-progress",
            clean = solves.clean,
            needed = Progress::TO_MOVE_UP
        ),
    }
}
