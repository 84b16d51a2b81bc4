//! Each guess with its word and its reason, and unless it was the best, a way to replay from it.

use std::rc::Rc;

use hunch_formats::Record;
use hunch_protocol::coach::{Remark, Reviewed, Verdict};
use hunch_text::{names, review};
use yew::prelude::*;

use crate::browser::words::{argument, say};
use crate::widgets::button::button;

/// A long round is shown this many guesses at a time.
pub const BATCH: usize = 40;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub record: Rc<Record>,
    pub reviewed: Rc<Reviewed>,
    pub hints: bool,
    pub replay: Option<Callback<usize>>,
}

#[component]
pub fn Moves(
    Props {
        record,
        reviewed,
        hints,
        replay,
    }: &Props,
) -> Html {
    let shown = use_state(|| BATCH);
    let (turns, critique) = (record.played.round.turns(), &reviewed.critique);
    let row = |index: usize| {
        let (turn, remark) = (turns[index], &critique.remarks[index]);
        let is_best = matches!(remark.verdict, Verdict::Brilliant | Verdict::Best);
        let mattered = critique.turning == Some(index);
        let hint_explains = *hints && replay.is_some() && mattered && critique.hint_shows_why;
        html! {
            <li key={index} class="card" data-number={(index + 1).to_string()} data-mattered={mattered.then_some("")}>
                <p class="move line wrap tight">
                    <b translate="no">{ argument(turn.guess) }</b>{ " " }
                    <small>{ say(&names::answer(turn)) }</small>{ " " }
                    <span class="tag" data-tone={tone(remark)}>{ say(&review::verdict(remark.verdict)) }</span>
                </p>
                if let Some(reason) = review::reason(turns, index, reviewed) {
                    <p class="why">{ say(&reason) }if hint_explains { { " " }{ say!("review-hint-shows-why") } }</p>
                }
                if let Some(replay) = replay.as_ref().filter(|_| !is_best) {
                    <button type="button" class="compact" aria-label={words!("review-replay-from", number = index + 1)} onclick={replay.reform(move |_| index)}>
                        { say!("review-replay") }
                    </button>
                }
            </li>
        }
    };
    let (listed, hidden) = (turns.len().min(*shown), turns.len().saturating_sub(*shown));
    html! {
        <>
            <ol class="stack tight moves">{ for (0..listed).map(row) }</ol>
            if hidden > 0 {
                { button("", say!("review-more", count = hidden), Callback::from(move |_| shown.set(listed + BATCH))) }
            }
        </>
    }
}

/// Only a fault is drawn as bad, and a move that a lesson teaches is none.
fn tone(remark: &Remark) -> &'static str {
    match remark.verdict {
        Verdict::Brilliant | Verdict::Best | Verdict::Good => "good",
        Verdict::Weak | Verdict::Wasted if remark.flaw.is_some() => "bad",
        _ => "middling",
    }
}
