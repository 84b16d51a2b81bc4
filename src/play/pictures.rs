//! Small boards that are only looked at: an example, and a game's door.

use hunch_formats::clues::{self, Clue};
use hunch_text::msg;
use yew::prelude::*;

use super::tiles::Row;
use crate::browser::peg::silent_peg;
use crate::browser::words::say;
use crate::widgets::board::small_board;

/// Two guesses at a number, and what they leave.
pub fn number_example() -> Html {
    let text = say!("rules-number-picture", low = 3, high = 8, min = 4, max = 7);
    html! { <>{ small_board(strip(10, 3, 8)) }<p>{ text }</p></> }
}

/// The idea that puzzles of `level` need, on a board and in a sentence or two.
pub fn puzzle_example(level: u8) -> Html {
    let (board, text) = match level {
        1 => (rows("738-0-0,780-0-1", &[0]), msg!("puzzle-example-1")),
        2 => (rows("682-1-0,614-0-1", &[6]), msg!("puzzle-example-2")),
        3 => (rows("1234-0-0,1256-1-1", &[5]), msg!("puzzle-example-3")),
        4 => (rows("1234-0-1,1235-0-2", &[5]), msg!("puzzle-example-4")),
        5 => (
            rows("123-0-1,145-0-1,246-0-2", &[1]),
            msg!("puzzle-example-5"),
        ),
        6 => (
            rows("1234-0-1,1567-0-1,2358-0-3", &[1]),
            msg!("puzzle-example-6"),
        ),
        _ => (rows("12345-0-2,16789-0-2", &[1]), msg!("puzzle-example-7")),
    };
    html! { <>{ board }<p>{ say(&text) }</p></> }
}

/// One row of the square, from 1 to `last`, after `low` was too low and `high` too high.
pub fn strip(last: i32, low: i32, high: i32) -> Html {
    let class = |number: i32| match number {
        _ if number == low => "low",
        _ if number == high => "high",
        _ if (low..high).contains(&number) => "lit",
        _ => "gone",
    };
    html! { <span class="square strip" aria-hidden="true">for number in 1..=last { <span class={class(number)}>{ number }</span> }</span> }
}

/// The rows of `clues`, with the tiles of the digits `lit` marked.
fn rows(clues: &str, lit: &[u8]) -> Html {
    let rows = clues::parse(clues).unwrap_or_default();
    let places = rows.first().map(|clue| clue.guess.length().to_string());
    let lit = |clue: Clue| {
        Vec::from_iter(
            (0..clue.guess.length()).filter(|&place| lit.contains(&clue.guess.digit(place))),
        )
    };
    small_board(html! {
        <ul class="codes" data-places={places} >
            for clue in rows { <Row number=0 turn={clue.turn()} lit={lit(clue)} /> }
        </ul>
    })
}

/// A tile for each character of `faces`, each with its class.
pub fn tiles(faces: &str, classes: &[&'static str]) -> Html {
    html! {
        <b class="tiles small" aria-hidden="true" translate="no">
            for (face, &class) in faces.chars().zip(classes.iter().cycle()) { <span {class}>{ face }</span> }
        </b>
    }
}

/// A peg of each of these colours.
pub fn pegs(colours: &[u8]) -> Html {
    html! { <b class="peg-run" aria-hidden="true">{ for colours.iter().copied().map(silent_peg) }</b> }
}
