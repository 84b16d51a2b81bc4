//! Setting pegs: a colour fills the next hole, and a tap on a filled hole empties it.
//!
//! Both only edit the field, which holds a key for each peg and [`GAP`] for a hole left between them.

use hunch_formats::Pieces;
use hunch_rules::{Board, Shape, entry};
use hunch_session::Notes;
use hunch_text::names;
use yew::prelude::*;

use super::tiles::look_class;
use crate::browser::keys::{self, Key};
use crate::browser::peg::silent_peg;

use crate::browser::words::words;
use crate::widgets::button::key_button;
use crate::widgets::field::{Entry, GAP};
use crate::widgets::keypad::keep_focus;

/// The colour in each hole so far, unless the text is no row of this game.
pub fn holes(typed: &str, shape: Shape) -> Option<Vec<Option<u8>>> {
    let hole = |key: char| match key {
        GAP => Some(None),
        _ => {
            let key = entry::code(&key.to_string(), 1).ok()?.digit(0);
            key.checked_sub(1)
                .filter(|&digit| digit < shape.digits())
                .map(Some)
        }
    };
    let keys = typed.chars().filter(|&key| !" -,.".contains(key));
    keys.map(hole)
        .collect::<Option<Vec<_>>>()
        .filter(|holes| holes.len() <= shape.length().into())
}

fn write(holes: &[Option<u8>]) {
    let key = |hole: &Option<u8>| {
        hole.map_or(GAP.to_string(), |digit| Pieces::Pegs.key(digit).to_string())
    };
    keys::fill(String::from_iter(holes.iter().map(key)).trim_end_matches(GAP));
}

pub fn row(holes: &[Option<u8>], shape: Shape) -> Html {
    let next = holes
        .iter()
        .position(Option::is_none)
        .unwrap_or(holes.len());
    let hole = |place: usize| match holes.get(place).copied().flatten() {
        Some(digit) => {
            let onclick = move |_| {
                if let Some(mut holes) =
                    self::holes(&keys::typed(), shape).filter(|holes| place < holes.len())
                {
                    holes[place] = None;
                    write(&holes);
                }
            };
            html! {
                <span key={format!("{place}-{digit}")} class="filled" role="button" aria-label={words!("empty-hole", hole = place + 1)} {onclick}>
                    { silent_peg(digit) }
                </span>
            }
        }
        None => html! { <span key={place} class={if place == next { "next" } else { "open" }} /> },
    };
    html! { <b class="tiles" onmousedown={keep_focus}>{ for (0..shape.length().into()).map(hole) }</b> }
}

/// A keyboard has these keys already, so Tab passes them by.
pub fn palette(shape: Shape, notes: &Notes, verb: Html, entry: &Entry) -> Html {
    let colour = |digit: u8| {
        let key = char::from(b'0' + Pieces::Pegs.key(digit));
        let onclick = move |_| {
            let filled =
                holes(&keys::typed(), shape).map_or(0, |holes| holes.iter().flatten().count());
            if filled < shape.length().into() {
                keys::press(Key::Text(key));
            }
        };
        html! {
            <button type="button" tabindex="-1" class={look_class(notes.digit(digit))} data-typed-by={key.to_string()}
                aria-label={words(&names::colour(digit))} {onclick}>
                { silent_peg(digit) }
            </button>
        }
    };
    let take_back = move |_| match holes(&keys::typed(), shape) {
        Some(holes) if holes.contains(&None) => write(&holes[..holes.len() - 1]),
        _ => keys::press(Key::Delete),
    };
    html! {
        <div class="keypad" data-colours={shape.digits().to_string()} onmousedown={keep_focus}>
            { for (0..shape.digits()).map(colour) }
            <button type="button" tabindex="-1" class="delete" aria-label={words!("delete")} onclick={take_back} />
            { key_button("primary", "Enter", verb, entry.submit.reform(drop)) }
        </div>
    }
}

/// For a plain field that takes a secret: the pegs that are `typed` there, and a button for each colour.
pub fn secret_keys(typed: &str, board: Board, pieces: Pieces, write: Callback<String>) -> Html {
    let (Board::Codes(shape), Pieces::Pegs) = (board, pieces) else {
        return Html::default();
    };
    let set: Vec<u8> = holes(typed, shape)
        .into_iter()
        .flatten()
        .flatten()
        .collect();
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
            <button type="button" data-typed-by={key(&digit)} aria-label={words(&names::colour(digit))} onclick={write.reform(move |_| keys.clone())}>
                { silent_peg(digit) }
            </button>
        }
    };
    html! {
        <div class="secret-keys">
            <b class="tiles cover" aria-hidden="true">
                for place in 0..shape.length().into() { <span>{ set.get(place).copied().map(silent_peg) }</span> }
            </b>
            <div>{ for (0..shape.digits()).map(colour) }</div>
        </div>
    }
}
