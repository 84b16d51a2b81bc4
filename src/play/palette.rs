//! The colours that pegs are set with. They type into the field, as the keypad does.

use hunch_formats::Pieces;
use hunch_rules::{Board, Shape};
use hunch_session::Notes;
use yew::prelude::*;

use super::entry_row::holes;
use super::tiles::look_class;
use crate::browser::keys::{self, Key};
use crate::browser::peg::{peg, silent_peg};
use crate::widgets::button::{icon, key_button};
use crate::widgets::field::Entry;
use crate::widgets::keypad::keep_focus;

/// A keyboard has these keys already, so Tab passes them by.
pub fn palette(shape: Shape, notes: &Notes, verb: Html, entry: &Entry) -> Html {
    let colour = |digit: u8| {
        let key = char::from(b'0' + Pieces::Pegs.key(digit));
        let onclick = move |_| {
            let filled = holes(&keys::typed(), shape, Pieces::Pegs)
                .map_or(0, |holes| holes.iter().flatten().count());
            if filled < shape.length().into() {
                keys::press(Key::Text(key));
            }
        };
        html! {
            <button type="button" tabindex="-1" class={look_class(notes.digit(digit))} data-typed-by={key.to_string()} {onclick}>
                { peg(digit) }<small aria-hidden="true">{ key }</small>
            </button>
        }
    };
    html! {
        <div class="keypad colours" data-many={(shape.digits() > 6).then_some("")} onmousedown={keep_focus}>
            { for (0..shape.digits()).map(colour) }
            <button type="button" tabindex="-1" class="delete" aria-label={words!("delete")} onclick={|_| keys::press(Key::Delete)}>{ icon("#delete") }</button>
            { key_button("primary", "Enter", verb, entry.submit.reform(drop)) }
        </div>
    }
}

/// The colours in `typed`, if it is a secret in pegs or the start of one.
fn pegs_in(typed: &str, board: Board, pieces: Pieces) -> Option<(Shape, Vec<u8>)> {
    let (Board::Codes(shape), Pieces::Pegs) = (board, pieces) else {
        return None;
    };
    let set = holes(typed, shape, pieces)?.into_iter().flatten();
    Some((shape, set.collect()))
}

/// What a `.with-pegs` field shows in place of its text.
pub fn secret_pegs(typed: &str, board: Board, pieces: Pieces) -> Option<Html> {
    let (shape, set) = pegs_in(typed, board, pieces)?;
    Some(html! {
        <b class="tiles" aria-hidden="true">
            for place in 0..shape.length().into() { <span class={(place >= set.len()).then_some("hole")}>{ set.get(place).copied().map(silent_peg) }</span> }
        </b>
    })
}

/// A button for each colour, for a field that takes a secret and has no keypad.
pub fn secret_keys(typed: &str, board: Board, pieces: Pieces, write: Callback<String>) -> Html {
    let Some((shape, set)) = pegs_in(typed, board, pieces).or(pegs_in("", board, pieces)) else {
        return Html::default();
    };
    // A colour after the last hole starts the secret afresh.
    let kept = if set.len() < shape.length().into() {
        &set[..]
    } else {
        &[]
    };
    let colour = |digit: u8| {
        let key = |&digit: &u8| Pieces::Pegs.key(digit).to_string();
        let keys: String = kept.iter().chain([&digit]).map(key).collect();
        html! {
            <button type="button" data-typed-by={key(&digit)} onclick={write.reform(move |_| keys.clone())}>
                { peg(digit) }
            </button>
        }
    };
    html! { <div class="secret-keys middle across">{ for (0..shape.digits()).map(colour) }</div> }
}
