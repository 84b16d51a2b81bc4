//! The notes as a grid of digits by place. It is one tab stop, and the arrow keys move inside it.

use hunch_rules::Shape;
use hunch_session::{Marking, Notes};
use hunch_text::reasons::symbols;
use hunch_text::{msg, names};
use yew::prelude::*;

use super::tiles::{face, look_class};
use crate::browser::dom;
use crate::browser::pieces::{pegs_flag, use_pieces};
use crate::browser::words::words_in;
use crate::widgets::keypad::keep_focus;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub shape: Shape,
    pub notes: Notes,
    pub mark: Callback<Marking>,
}

#[component]
pub fn NoteGrid(Props { shape, notes, mark }: &Props) -> Html {
    // Row 0 is about the whole code, and each row after it about one place.
    let (stop, pieces) = (use_state(|| (0u8, 0u8)), use_pieces());
    let (move_to, last) = (stop.setter(), (shape.length(), shape.digits() - 1));
    let onkeydown = move |event: KeyboardEvent| {
        let Some(cell) = dom::number_at(&event, "data-cell") else {
            return;
        };
        let (row, digit) = ((cell / 10) as u8, (cell % 10) as u8);
        let (row, digit) = match event.key().as_str() {
            "ArrowUp" => (row.saturating_sub(1), digit),
            "ArrowDown" => (last.0.min(row + 1), digit),
            "ArrowLeft" => (row, digit.saturating_sub(1)),
            "ArrowRight" => (row, last.1.min(digit + 1)),
            "Home" => (row, 0),
            "End" => (row, last.1),
            _ => return,
        };
        event.prevent_default();
        move_to.set((row, digit));
        dom::focus(&format!("[data-cell='{row}{digit}']"));
    };
    let cell = |row: u8, digit: u8| {
        let (look, marking, name) = match row.checked_sub(1) {
            None => {
                let look = notes.digit(digit);
                (
                    look,
                    Marking::Digit(digit),
                    msg!(
                        "note-on-digit",
                        digit = symbols::digit(digit),
                        mark = names::look(look)
                    ),
                )
            }
            Some(place) => {
                let look = notes.look(digit, place, shape.repeats());
                let name = msg!(
                    "note-on-place",
                    digit = symbols::digit(digit),
                    place = row,
                    mark = names::look(look)
                );
                (look, Marking::Cell { digit, place }, name)
            }
        };
        html! {
            <button type="button" class={look_class(look)} aria-label={words_in(pieces, &name)} data-cell={format!("{row}{digit}")}
                tabindex={if *stop == (row, digit) { "0" } else { "-1" }} onclick={mark.reform(move |_| marking.clone())}>
                { face(digit, pieces) }
            </button>
        }
    };
    html! {
        <div class="card notes" data-pegs={pegs_flag(pieces)} role="group" aria-labelledby="notes-title" aria-describedby="notes-keys" {onkeydown} onmousedown={keep_focus}>
            <p><b id="notes-title">{ say!("notes") }</b>{ " " }<small id="notes-keys">{ say!("notes-keys") }</small></p>
            for row in 0..=shape.length() {
                <div class={if row == 0 { "whole" } else { "place" }}>
                    <small class="caption">{ if row == 0 { say!("notes-anywhere") } else { say!("notes-place", place = row) } }</small>
                    for digit in 0..shape.digits() { { cell(row, digit) } }
                </div>
            }
        </div>
    }
}
