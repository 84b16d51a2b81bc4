//! What is asked once of a whole paste: what its columns mean, and how many colours its game has.

use hunch_formats::clues::Column;
use hunch_session::analysis::{COLOURS, Edit, Worksheet};
use hunch_text::{clues, names};
use yew::prelude::*;

use super::form::{chosen, counts};
use crate::browser::peg::silent_peg;
use crate::browser::words::{say, text, words};
use crate::widgets::button::button;

pub fn columns(sheet: &Worksheet, edit: &Callback<Edit>) -> Html {
    if !sheet.has_columns() {
        return Html::default();
    }
    let [first, second] = sheet.columns;
    let picker = |at: usize, label: Html| {
        let onchange = edit.reform(move |event: Event| {
            let mut columns = [first, second];
            columns[at] =
                chosen(&event).and_then(|index| Column::ALL.get(usize::from(index)).copied());
            Edit::Columns(columns)
        });
        html! {
            <label class="labelled">
                { label }
                <select name={format!("column{}", at + 1)} {onchange}>
                    <option value="" selected={sheet.columns[at].is_none()}>{ "?" }</option>
                    for (index, column) in Column::ALL.into_iter().enumerate() {
                        <option value={index.to_string()} selected={sheet.columns[at] == Some(column)}>{ words(&clues::column(column)) }</option>
                    }
                </select>
            </label>
        }
    };
    html! {
        if sheet.asks_columns() {
            // A new paste has new rows, and gets pickers that nobody has touched.
            <div class="question" key={sheet.rows[0].key}>
                if let Some(doubt) = sheet.doubt() { <q translate="no"><bdi>{ text(doubt.words.clone()) }</bdi></q> }
                { picker(0, say!("analyse-first-number")) }
                { picker(1, say!("analyse-second-number")) }
            </div>
        } else {
            <div class="aside">
                <p class="quiet">
                    if first == Some(Column::Cows) { { say!("analyse-cows-first") } } else { { say!("analyse-bulls-first") } }
                </p>
                { button("plain", say!("analyse-swap"), edit.reform(move |_| Edit::Columns([second, first]))) }
            </div>
        }
    }
}

pub fn colours(sheet: &Worksheet, edit: &Callback<Edit>) -> Html {
    let palette = sheet.palette();
    let fewest = u8::try_from(palette.len()).unwrap_or(u8::MAX).max(2);
    let onchange = edit.reform(|event: Event| Edit::Colours(chosen(&event)));
    html! {
        if sheet.is_pegs && fewest <= COLOURS {
            <div class="question" key={sheet.rows[0].key}>
                <label class="labelled">
                    { say!("analyse-colours") }
                    <select name="colours" {onchange}>{ counts(fewest..=COLOURS, sheet.colours()) }</select>
                </label>
                <ul class="palette" aria-label={words!("analyse-letters")}>
                    for (letter, colour) in palette {
                        <li><b translate="no">{ text(letter.to_string()) }</b>{ " " }{ silent_peg(colour) }{ " " }{ say(&names::colour(colour)) }</li>
                    }
                </ul>
            </div>
        }
    }
}
