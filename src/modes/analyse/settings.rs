//! What the game is played with: digits or colours, how many places, and whether any may repeat.

use hunch_formats::Pieces;
use hunch_rules::Shape;
use hunch_session::analysis::{Edit, Worksheet};
use hunch_text::{clues, msg};
use web_sys::HtmlSelectElement;
use yew::prelude::*;

use crate::browser::peg::{painted, silent_peg};
use crate::browser::words::{argument, say, words};
use crate::widgets::button::button;

pub fn select(
    label: Html,
    name: &'static str,
    options: Vec<String>,
    current: Option<usize>,
    pick: Callback<usize>,
) -> Html {
    let index = |event: Event| {
        event
            .target_unchecked_into::<HtmlSelectElement>()
            .selected_index()
    };
    html! {
        <label class="labelled">
            { label }
            <select {name} onchange={pick.reform(move |event| index(event) as usize)}>
                // A browser ignores `selected` on an option that was once picked, so the current one is always new.
                for (at, option) in options.into_iter().enumerate() {
                    <option key={2 * at + usize::from(current == Some(at))} selected={current == Some(at)}>{ option }</option>
                }
            </select>
        </label>
    }
}

pub fn pieces(current: Pieces, edit: &Callback<Edit>) -> Html {
    let choices = [
        (Pieces::Digits, msg!("analyse-digits")),
        (Pieces::Pegs, msg!("analyse-in-colours")),
    ];
    html! {
        <div class="options line wrap"><div class="inset">
            for (pieces, name) in choices {
                <button type="button" aria-current={(pieces == current).then_some("true")} onclick={edit.reform(move |_| Edit::Pieces(pieces))}>
                    { say(&name) }
                </button>
            }
        </div></div>
    }
}

pub fn all(sheet: &Worksheet, edit: &Callback<Edit>) -> Html {
    let (game, is_pegs) = (&sheet.game, sheet.game.pieces() == Pieces::Pegs);
    let spans =
        Vec::from_iter((0..=1).flat_map(|min| (min + 1..=9).rev().map(move |max| (min, max))));
    let span = (spans.iter()).position(|&it| it == (game.from, game.from + game.digits - 1));
    let name = |&(min, max): &(u8, u8)| words(&msg!("analyse-digits-span", min = min, max = max));
    let names = spans.iter().map(name).collect();
    let pick_span = edit.reform(move |at: usize| Edit::Digits(spans[at].0, spans[at].1));
    let (shortest, repeats) = (*Shape::LENGTHS.start(), game.repeats);
    let lengths = Shape::LENGTHS.map(|length| length.to_string()).collect();
    let length = usize::from(sheet.board(None).length() - shortest);
    let pick_length = edit.reform(move |at: usize| Edit::Places(shortest + at as u8));
    html! {
        <div class="stack tight">
            <div class="pairs">
                if sheet.rows.is_empty() { { select(say!("form-length"), "length", lengths, Some(length), pick_length) } }
                if !is_pegs { { select(say!("analyse-digits"), "digits", names, span, pick_span) } }
                <label class="check">
                    { if is_pegs { say!("analyse-colours-repeat") } else { say!("analyse-repeats") } }
                    <input type="checkbox" name="repeats" checked={repeats} onchange={edit.reform(move |_| Edit::Repeats(!repeats))} />
                </label>
                if !sheet.rows.is_empty() { { button("plain", say!("analyse-clear"), edit.reform(|_| Edit::Clear)) } }
            </div>
            if is_pegs && !sheet.asks_colours {
                <details open={sheet.rows.is_empty()}>
                    <summary>{ say!("analyse-in-colours") }{ " " }<span class="peg-run" aria-hidden="true">{ for (0..game.digits).map(silent_peg) }</span></summary>
                    { colours(sheet, edit) }
                </details>
            }
        </div>
    }
}

pub fn colours(sheet: &Worksheet, edit: &Callback<Edit>) -> Html {
    let choice = |colour: &str| {
        let checked = sheet.game.colours.iter().any(|it| it == colour);
        let edited = Edit::Colour(colour.to_owned());
        html! {
            <label key={colour} class="check">
                <input type="checkbox" {checked} disabled={!sheet.can_toggle(colour)} onchange={edit.reform(move |_| edited.clone())} />
                <span aria-hidden="true">{ painted(clues::peg(colour), colour, false) }</span>
                if checked || colour.len() > 1 { { argument(clues::colour(colour)) } } else { { say!("analyse-another-colour", letter = colour) } }
            </label>
        }
    };
    html! {
        <fieldset class="palette fit">
            <legend class="strong">{ say!("analyse-colours", limit = Pieces::COLOURS) }</legend>
            { for sheet.offered_colours().into_iter().map(choice) }
        </fieldset>
    }
}

/// For a word in a guess that may be a colour which the reader does not know.
pub fn add_colour(sheet: &Worksheet, colour: &str, edit: &Callback<Edit>) -> Html {
    let is_pegs = sheet.game.pieces() == Pieces::Pegs;
    let edited = Edit::Colour(colour.to_owned());
    html! {
        if is_pegs && sheet.offered_colours().contains(&colour) && sheet.can_toggle(colour) {
            { button("plain", say!("analyse-add-colour", colour = clues::colour(colour)), edit.reform(move |_| edited.clone())) }
        }
    }
}
