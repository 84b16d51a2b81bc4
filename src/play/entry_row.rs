//! The row in play. A key fills the next hole, and a tap on any hole empties it and makes it the next.
//!
//! Both only edit the field, which holds a key for each digit and [`GAP`] for a hole left among them.

use hunch_formats::Pieces;
use hunch_rules::{Board, Shape, entry};
use hunch_text::{msg, play};
use yew::prelude::*;

use crate::browser::dom;
use crate::browser::keys::{self, GAP};
use crate::browser::peg::silent_peg;
use crate::browser::words::{say, words_in};
use crate::widgets::field::{Entry, Typing};
use crate::widgets::keypad::keep_focus;

/// The digit in each hole so far, unless the text is no row of this game.
pub fn holes(typed: &str, shape: Shape, pieces: Pieces) -> Option<Vec<Option<u8>>> {
    let hole = |key: char| {
        if key == GAP {
            return Some(None);
        }
        let key = entry::code(&key.to_string(), 1).ok()?.digit(0);
        match pieces == Pieces::Pegs {
            true => key.checked_sub(1).filter(|&digit| digit < shape.digits()),
            false => Some(key),
        }
        .map(Some)
    };
    let keys = typed.chars().filter(|&key| !" -,.".contains(key));
    keys.map(hole)
        .collect::<Option<Vec<_>>>()
        .filter(|holes| holes.len() <= shape.length().into())
}

fn aim_at(place: usize, shape: Shape, pieces: Pieces) -> Option<()> {
    let mut holes = holes(&keys::typed(), shape, pieces)?;
    holes.resize(holes.len().max(place + 1), None);
    holes[place] = None;
    while holes.len() > place + 1 && holes.last() == Some(&None) {
        holes.pop();
    }
    let key = |hole: &Option<u8>| hole.map_or(GAP, |digit| (b'0' + pieces.key(digit)).into());
    keys::fill_and_aim(&String::from_iter(holes.iter().map(key)), place)
}

/// The tiles for what `entry` holds, or nothing if that is no row of this game.
pub fn typed_tiles(entry: &Entry, shape: Shape) -> Option<Html> {
    let pieces = entry.pieces;
    let holes = holes(entry.typed(), shape, pieces)?;
    let next = entry.aim().unwrap_or(holes.len());
    let hole = |place: usize| {
        let (digit, at) = (holes.get(place).copied().flatten(), place.to_string());
        match digit {
            Some(digit) if pieces == Pieces::Pegs => html! {
                <span key={format!("{place}-{digit}")} data-hole={at} data-typed="" role="button" aria-label={words_in(pieces, &msg!("empty-hole", hole = place + 1))}>
                    { silent_peg(digit) }
                </span>
            },
            Some(digit) => {
                html! { <span key={format!("{place}-{digit}")} data-hole={at} data-typed={digit.to_string()} aria-hidden="true" /> }
            }
            None => {
                html! { <span key={place} class="hole" data-hole={at} data-next={(place == next).then_some("")} /> }
            }
        }
    };
    let onclick = move |event: MouseEvent| {
        dom::number_at(&event, "data-hole").and_then(|place| aim_at(place as usize, shape, pieces));
    };
    Some(html! {
        <b class="tiles" translate="no" {onclick} onmousedown={keep_focus}>{ for (0..shape.length().into()).map(hole) }</b>
    })
}

/// The field as a row of the board.
pub fn entry_row(entry: &Entry, shape: Shape) -> Html {
    let (class, tiles) = match typed_tiles(entry, shape) {
        Some(tiles) => ("row entry-row", tiles),
        None => ("row entry-row raw", super::tiles::holes(shape.length())),
    };
    let label = say(&play::field_label(Board::Codes(shape)));
    entry.field(class, "guess", label, Typing::default(), tiles)
}
