//! Numbers with their labels.

use hunch_text::Message;
use yew::prelude::*;

use crate::browser::words::{say, text, words};

pub fn count(number: u32) -> Html {
    text(words!("figure", number = number))
}

/// To one decimal place.
pub fn decimal(number: f64) -> Html {
    say!("figure", number = (number * 10.0).round() / 10.0)
}

/// Tiles, each a value with its label.
pub fn figures(all: impl IntoIterator<Item = (Message, Html)>) -> Html {
    html! {
        <dl class="figures fit">
            for (label, value) in all {
                <div><dt class="caption">{ say(&label) }</dt><dd>{ value }</dd></div>
            }
        </dl>
    }
}

/// The first cell of each row is its heading. A table too wide for the screen scrolls by itself.
pub fn table(caption: Message, headings: Vec<Html>, rows: Vec<Vec<Html>>) -> Html {
    html! {
        <div class="tabular" role="group" aria-label={words(&caption)} tabindex="0">
            <table>
                <caption>{ say(&caption) }</caption>
                <thead>
                    <tr>for heading in headings { <th scope="col" class="caption">{ heading }</th> }</tr>
                </thead>
                <tbody>{ for rows.into_iter().map(row) }</tbody>
            </table>
        </div>
    }
}

fn row(cells: Vec<Html>) -> Html {
    let mut cells = cells.into_iter();
    let heading = cells.next();
    html! {
        <tr>
            <th scope="row">{ heading }</th>
            for cell in cells { <td>{ cell }</td> }
        </tr>
    }
}
