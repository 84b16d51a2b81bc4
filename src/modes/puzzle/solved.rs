//! What follows a puzzle: the progress at its level, and the next one.

use hunch_formats::{Attempt, Progress, PuzzleLink, PuzzleSource};
use hunch_protocol::clerk::ListItems;
use hunch_rules::Code;
use hunch_text::{Message, msg};

use yew::prelude::*;

use crate::browser::words::say;
use crate::nav;
use crate::play::onward::{next_thing, step_done, use_survey};
use crate::play::result::confetti;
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
    pub share: Callback<MouseEvent>,
}

#[component]
pub fn Solved(
    &Props {
        ref id,
        code,
        level,
        hints,
        ref next,
        ref share,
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
    let overview = use_survey();
    let finishes_step = overview
        .as_ref()
        .is_some_and(|known| known.path.finished_by(id).is_some());
    let higher = standing
        .and_then(|(progress, level)| progress.after(level))
        .filter(|_| overview.is_some());
    // A finished step has its own next thing.
    let [stay, go_up] = if higher.is_some() && !finishes_step {
        ["", "primary"]
    } else {
        ["primary", ""]
    };
    let (label, another) = match level {
        Some(_) => (say!("puzzle-next"), next.clone()),
        None => (say!("puzzle-more"), go(PuzzleSource::Usual)),
    };
    html! {
        <div class="result" role="group" aria-label={words!("result")} aria-describedby="ending" tabindex="-1" data-start="">
            { confetti() }
            <div id="ending">
                <p class="reveal">{ say!("puzzle-solved", code = code) }</p>
                <p class="verdict">{ standing.filter(|_| !finishes_step).map(|(progress, level)| say(&summary(progress, level))) }</p>
            </div>
            if let Some(overview) = overview.filter(|_| finishes_step) {
                <div class="onward">{ step_done(&overview, id) }{ next_thing(&overview, false) }</div>
            }
            <div class="buttons next">
                { key_button(stay, "y", label, another) }
                { button("", say!("share"), share.clone()) }
                if let Some(higher) = higher {
                    { button(go_up, say!("puzzle-go-up", level = higher), go(PuzzleSource::Level(higher))) }
                }
            </div>
        </div>
    }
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
