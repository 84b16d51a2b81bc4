//! The list of guesses, which scrolls inside the board and folds when it is long.

use std::ops::Range;

use hunch_rules::Turn;
use hunch_text::{msg, names};
use yew::prelude::*;

use crate::browser::dom;
use crate::browser::pieces::use_pieces;
use crate::browser::words::{plain, say, words_in};
use crate::widgets::button::button;

/// Rows are folded away this many at a time.
const BATCH: usize = 20;
/// Every row on show slows the next guess, so older ones than these fold away. They stay in the
/// list, for scripts and for print.
const ALWAYS_SHOWN: usize = 40;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub turns: Vec<Turn>,
    /// Draws the list items for these turns.
    pub rows: Callback<Range<usize>, Html>,
}

#[component]
pub fn History(Props { turns, rows }: &Props) -> Html {
    // It is laid out from its far end, so its start is the newest row.
    use_effect_with(turns.len(), |&count| {
        if count > 1 {
            dom::rewind(".history");
        }
    });
    let unfolded = use_state_eq(|| false);
    use_effect_with(*unfolded, |&unfolded| {
        if unfolded {
            dom::unwind(".history");
        }
    });
    let earlier = turns.len().saturating_sub(ALWAYS_SHOWN) / BATCH * BATCH;
    if earlier == 0 {
        unfolded.set(false);
    }
    let (folded, label) = match *unfolded {
        true => (0, msg!("hide-first-guesses", guesses = earlier)),
        false => (earlier, msg!("show-first-guesses", guesses = earlier)),
    };
    html! {
        <div class="history" role="group" aria-label={words!("history")} tabindex={(!turns.is_empty()).then_some("0")}>
            <div class="rows">
                if earlier > 0 {
                    { button("plain fold", say(&label), Callback::from(move |_| unfolded.set(!*unfolded))) }
                }
                <ol aria-label={words!("guesses")}>
                    <Folded turns={turns[..folded].to_vec()} />
                    { rows.emit(folded..turns.len()) }
                </ol>
            </div>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct FoldedProps {
    turns: Vec<Turn>,
}

#[component]
fn Folded(FoldedProps { turns }: &FoldedProps) -> Html {
    let pieces = use_pieces();
    html! {
        for (index, &turn) in turns.iter().enumerate() {
            <li key={index} class="folded" hidden=true><b>{ plain(pieces, turn.guess) }</b>{ " " }{ words_in(pieces, &names::answer(turn)) }</li>
        }
    }
}
