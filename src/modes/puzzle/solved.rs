//! What follows a puzzle: the progress at its level, and the next one.

use hunch_formats::{Attempt, Progress, PuzzleLink, PuzzleSource};
use hunch_protocol::clerk::{Reply, Request};
use hunch_rules::Code;
use hunch_text::{Message, msg};
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::address::query;
use crate::browser::dom;
use crate::browser::words::say;
use crate::nav;
use crate::play::result::confetti;
use crate::state::job::ask;
use crate::state::outbox;
use crate::widgets::button::{button, key_button};

#[derive(Clone, PartialEq, Properties)]
pub struct Props {
    pub code: Code,
    pub level: Option<u8>,
    pub hints: bool,
    pub next: Callback<u8>,
    pub share: Callback<MouseEvent>,
}

#[component]
pub fn Solved(
    &Props {
        code,
        level,
        hints,
        ref next,
        ref share,
    }: &Props,
) -> Html {
    let progress = use_state(|| None::<Progress>);
    let setter = progress.setter();
    use_effect_with((), |()| {
        // This may have been downloaded after the table looked for it.
        dom::focus(".result");
        spawn_local(async move {
            outbox::deliver().await;
            let replies = ask(&Request::Items {
                kind: Attempt::KIND.into(),
                prefix: String::new(),
            })
            .await;
            if let Some(Reply::Items(items)) = replies.unwrap_or_default().last() {
                setter.set(Some(Progress::of(items)));
            }
        });
    });
    let standing = progress.zip(level);
    let go = |source: PuzzleSource| Callback::from(move |_| nav::go(&query(source.clone(), hints)));
    let higher = standing.and_then(|(progress, level)| progress.after(level));
    let (label, another) = match level {
        Some(level) => (say!("puzzle-next"), next.reform(move |_| level)),
        None => (say!("puzzle-more"), go(PuzzleSource::Usual)),
    };
    html! {
        <div class="result" role="group" aria-label={words!("result")} aria-describedby="ending" tabindex="-1" data-start="">
            { confetti() }
            <div id="ending">
                <p class="reveal">{ say!("puzzle-solved", code = code) }</p>
                <p class="verdict">{ standing.map(|(progress, level)| say(&summary(progress, level))) }</p>
            </div>
            <div class="buttons next">
                { key_button(if higher.is_some() { "" } else { "primary" }, "y", label, another) }
                { button("", say!("share"), share.clone()) }
                if let Some(higher) = higher {
                    { button("primary", say!("puzzle-go-up", level = higher), go(PuzzleSource::Level(higher))) }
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
