//! Each guess with its word, its reason, and a way to replay from it.

use std::rc::Rc;

use hunch_formats::Record;
use hunch_protocol::coach::{Flaw, Reviewed, Word};

use hunch_text::{lessons, names};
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
    pub replay: Callback<usize>,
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
    let (turns, Reviewed { review, lesson, .. }) = (record.played.round.turns(), &**reviewed);
    let row = |index: usize| {
        let (turn, step, remark) = (turns[index], &review.moves[index], &lesson.remarks[index]);
        let onclick = replay.reform(move |_| index);
        let mattered = lesson
            .turning
            .as_ref()
            .is_some_and(|turning| turning.index == index);
        let hint_explains =
            *hints && matches!(remark.flaw, Some(Flaw::KnownOut(_) | Flaw::MissedTheOnly));
        html! {
            <li key={index} data-number={(index + 1).to_string()} data-mattered={mattered.then_some("")}>
                <p class="move">
                    <b translate="no">{ argument(turn.guess) }</b>{ " " }
                    <small>{ say(&names::answer(turn)) }</small>{ " " }
                    <span class="tag" data-tone={tone(remark.word)}>{ say(&lessons::word(remark.word)) }</span>
                </p>
                <button type="button" class="plain" aria-label={words!("review-replay-from", number = index + 1)} {onclick}>
                    { say!("review-replay") }
                </button>
                if let Some(reason) = lessons::reason(turns, index, step, remark) {
                    <p class="why">{ say(&reason) }if hint_explains { { " " }{ say!("review-hint-shows-why") } }</p>
                }
            </li>
        }
    };
    let (listed, hidden) = (turns.len().min(*shown), turns.len().saturating_sub(*shown));
    html! {
        <>
            <ol class="moves">{ for (0..listed).map(row) }</ol>
            if hidden > 0 {
                { button("", say!("review-more", count = hidden), Callback::from(move |_| shown.set(listed + BATCH))) }
            }
        </>
    }
}

fn tone(word: Word) -> &'static str {
    match word {
        Word::Brilliant | Word::Best | Word::Good => "good",
        Word::Fair => "middling",
        Word::Weak | Word::Wasted => "bad",
    }
}
