//! The worked example that a level opens with.

use hunch_formats::clues;
use hunch_text::msg;
use yew::prelude::*;

use crate::browser::words::say;
use crate::play::card::card;
use crate::play::tiles::Row;

pub fn example(level: u8, close: &Callback<()>) -> Html {
    let (rows, digit, text) = match level {
        1 => ("738-0-0,780-0-1", 0, msg!("puzzle-example-1")),
        2 => ("682-1-0,614-0-1", 6, msg!("puzzle-example-2")),
        3 => ("1234-0-0,1256-1-1", 5, msg!("puzzle-example-3")),
        4 => ("1234-0-1,1235-0-2", 5, msg!("puzzle-example-4")),
        5 => ("123-0-1,145-0-1,246-0-2", 1, msg!("puzzle-example-5")),
        6 => ("1234-0-1,1567-0-1,2358-0-3", 1, msg!("puzzle-example-6")),
        _ => ("12345-0-2,16789-0-2", 1, msg!("puzzle-example-7")),
    };
    let rows = clues::read(rows).unwrap_or_default();
    let places = rows.first().map(|clue| clue.guess.length().to_string());
    let lit = |clue: clues::Clue| {
        Vec::from_iter((0..clue.guess.length()).filter(|&place| clue.guess.digit(place) == digit))
    };
    let body = html! {
        <>
            <ul class="codes worked" data-places={places}>
                for clue in rows { <Row number=0 turn={clue.turn()} lit={lit(clue)} /> }
            </ul>
            <p>{ say(&text) }</p>
        </>
    };
    card(say!("puzzle-example-title", level = level), body, close)
}
