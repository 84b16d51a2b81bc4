//! The buttons that answer a guess at a code: first its bulls, then its cows, or the other way round.

use std::rc::Rc;

use hunch_formats::Pieces;
use hunch_rules::{Answer, Turn};
use hunch_text::{msg, names};
use yew::prelude::*;

use crate::browser::keys;
use crate::browser::pieces::use_pieces;
use crate::browser::words::words_in;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// The guess with each answer that can be chosen.
    pub possible: Rc<Vec<Turn>>,
    pub places: u8,
    pub choose: Callback<Answer>,
}

/// The bulls and the cows picked so far.
type Picked = [Option<u8>; 2];

#[component]
pub fn Counts(
    Props {
        possible,
        places,
        choose,
    }: &Props,
) -> Html {
    let (pieces, picked) = (use_pieces(), use_state(|| (None, Picked::default())));
    let guess = possible.first().map(|turn| turn.guess);
    let so_far = if picked.0 == guess {
        picked.1
    } else {
        Picked::default()
    };
    let (all, chosen) = (possible.clone(), choose.clone());
    keys::use_catching_up();
    let pick = Callback::from(move |wanted: Picked| {
        keys::hold();
        match Vec::from_iter(all.iter().filter(|turn| fits(turn, wanted)))[..] {
            // Only a hit needs no second press.
            [turn] if !wanted.contains(&None) || turn.answer == Answer::Hit => {
                picked.set((guess, Picked::default()));
                chosen.emit(turn.answer);
            }
            _ => picked.set((guess, wanted)),
        }
    });
    html! { for row in 0..2 { { counts(row, *places, possible, so_far, &pick, pieces) } } }
}

fn fits(turn: &Turn, [bulls, cows]: Picked) -> bool {
    names::score(*turn).is_some_and(|score| {
        bulls.is_none_or(|n| n == score.0) && cows.is_none_or(|n| n == score.1)
    })
}

/// Row 0 is the bulls, and row 1 the cows.
fn counts(
    row: usize,
    most: u8,
    possible: &[Turn],
    picked: Picked,
    pick: &Callback<Picked>,
    pieces: Pieces,
) -> Html {
    // The keys 1 and then 2 say one bull and two cows.
    let is_next = row == usize::from(picked[0].is_some());
    let count = |count: u8| {
        let mut wanted = picked;
        // A second press takes it back.
        wanted[row] = Some(count).filter(|_| picked[row] != Some(count));
        let name = if row == 0 {
            msg!("hide-bulls-button", bulls = count)
        } else {
            msg!("hide-cows-button", cows = count)
        };
        html! {
            <button type="button" aria-label={words_in(pieces, &name)} aria-pressed={if picked[row] == Some(count) { "true" } else { "false" }}
                disabled={!possible.iter().any(|turn| fits(turn, wanted))} data-key={is_next.then(|| count.to_string())} onclick={pick.reform(move |_| wanted)}>
                { count }
            </button>
        }
    };
    html! {
        <div class={if row == 0 { "counts line bulls" } else { "counts line cows" }}>
            <i /><b>{ if row == 0 { say!("bulls") } else { say!("cows") } }</b>
            for number in 0..=most { { count(number) } }
        </div>
    }
}
