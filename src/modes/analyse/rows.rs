//! The board. Unlike a game's, it also has rows that are no clue yet.

use hunch_formats::clues::{Cause, Row as Found};
use hunch_rules::Shape;
use hunch_session::analysis::{Fault, Worksheet};
use hunch_text::clues;
use yew::prelude::*;

use crate::browser::pieces::pegs_flag;
use crate::browser::words::{say, text};
use crate::play::tiles::{Row, face, legend};

/// `open` is the row that the controls are about, and `cited` are those in conflict.
pub fn board(
    sheet: &Worksheet,
    shape: Shape,
    open: Option<usize>,
    cited: &[usize],
    tap: &Callback<usize>,
    below: Option<Html>,
) -> Html {
    let pieces = sheet.game.pieces();
    let tile = |symbol: &String| match sheet.digit(symbol) {
        Some(digit) => html! { <span class="open">{ face(digit, pieces) }</span> },
        None => html! { <span class="asked">{ "?" }</span> },
    };
    let row = |(at, row): (usize, &Found)| {
        let (number, is_open) = (at + 1, open == Some(at));
        let is_lit = is_open || open.is_none() && cited.contains(&at);
        let extra = html! {
            <button type="button" class="change" aria-label={words!("analyse-change-row", row = number)}
                data-open={is_open.then_some("")} onclick={tap.reform(move |_| at)} />
        };
        match sheet.clue(row) {
            Ok(clue) => {
                html! { <Row key={at} {number} turn={clue.turn()} lit={is_lit.then(Vec::new)} {extra} /> }
            }
            Err(_) => html! {
                <li key={at} class="row" data-waiting="" data-number={number.to_string()} data-cited={is_lit.then_some("")}>
                    <b key={row.guess.concat()} class="tiles" translate="no">{ for row.guess.iter().take(shape.length().into()).map(tile) }</b>
                    { " " }<span class="spoken">{ say!("analyse-row-waits") }</span>
                    <span class="answer" aria-hidden="true" />
                    { extra }
                </li>
            },
        }
    };
    html! {
        <div class="codes" data-places={shape.length().to_string()} data-pegs={pegs_flag(pieces)}>
            { legend() }
            <div class="history">
                <div class="rows"><ol aria-label={words!("guesses")}>{ for sheet.rows.iter().enumerate().map(row) }</ol></div>
            </div>
            { below }
        </div>
    }
}

/// Text as it was pasted.
pub fn quote(words: String) -> Html {
    html! { <q class="inset" translate="no" dir="auto">{ text(words) }</q> }
}

/// What the paste said of a row, and what is wrong with it.
pub fn about(row: &Found, fault: Option<&Fault>) -> Html {
    html! {
        <div class="about">
            if !row.words.is_empty() { { quote(row.words.clone()) } }
            if let Some(fault) = fault.filter(|it| **it != Fault::Clue(Cause::NoAnswer) && !row.guess.is_empty()) {
                <p role="alert">{ say(&clues::fault(fault)) }</p>
            }
        </div>
    }
}
