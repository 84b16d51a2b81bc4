//! Small boards that are only looked at: a step's idea, and a game's door.

use hunch_formats::Pieces;
use hunch_formats::clues::{self, Clue};
use hunch_rules::{Answer, Range, Turn, Value};
use hunch_session::path::Idea;
use hunch_text::msg;
use yew::prelude::*;

use super::number_line;
use super::tiles::Row;
use crate::browser::peg::silent_peg;
use crate::browser::pieces::{drawn_with, pegs_flag};
use crate::browser::words::say;
use crate::widgets::board::small_board;

/// The idea on a board, and in a sentence or two.
pub fn idea(idea: Idea) -> Html {
    let (board, text) = match idea {
        Idea::Find => (
            small_board(strip(10, 3, 8)),
            msg!("rules-number-picture", low = 3, high = 8, min = 4, max = 7),
        ),
        Idea::Halve => (small_board(strip(9, 5, 10)), msg!("idea-halve")),
        Idea::Thousand => (thousand(), msg!("idea-thousand")),
        Idea::Technique(1) => (rows("738-0-0,780-0-1", &[0]), msg!("puzzle-example-1")),
        Idea::Technique(2) => (rows("682-1-0,614-0-1", &[6]), msg!("puzzle-example-2")),
        Idea::Technique(3) => (rows("1234-0-0,1256-1-1", &[5]), msg!("puzzle-example-3")),
        Idea::Technique(4) => (rows("1234-0-1,1235-0-2", &[5]), msg!("puzzle-example-4")),
        Idea::Technique(5) => (
            rows("123-0-1,145-0-1,246-0-2", &[1]),
            msg!("puzzle-example-5"),
        ),
        Idea::Technique(6) => (
            rows("1234-0-1,1567-0-1,2358-0-3", &[1]),
            msg!("puzzle-example-6"),
        ),
        Idea::Technique(_) => (rows("12345-0-2,16789-0-2", &[1]), msg!("puzzle-example-7")),
        Idea::FirstCode => (
            rows("123-0-1,456-0-2,514-1-1", &[]),
            msg!("idea-first-code"),
        ),
        Idea::FourPlaces => (rows("1234-0-1,5678-0-3", &[]), msg!("idea-four-places")),
        Idea::Repeats => {
            let pairs = rows_in(Pieces::Pegs, "0011-0-0,2233-1-2", &[]);
            return drawn_with(
                Pieces::Pegs,
                html! { <>{ pairs }<p>{ say!("idea-repeats") }</p></> },
            );
        }
        Idea::Race => (rows("1234-0-2,2156-1-1", &[1, 2]), msg!("idea-race")),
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

fn thousand() -> Html {
    let turn = |(number, answer)| Turn {
        guess: Value::Number(number),
        answer,
    };
    let turns = [(500, Answer::Low), (750, Answer::High)].map(turn);
    small_board(
        html! { <div aria-hidden="true">{ Range::new(1, 1000).map(|all| number_line::view(all, &turns)) }</div> },
    )
}

/// The rows of `clues`, with the tiles of the digits `lit` marked.
fn rows(clues: &str, lit: &[u8]) -> Html {
    rows_in(Pieces::Digits, clues, lit)
}

fn rows_in(pieces: Pieces, clues: &str, lit: &[u8]) -> Html {
    let rows = clues::parse(clues).unwrap_or_default();
    let places = rows.first().map(|clue| clue.guess.length().to_string());
    let lit = |clue: Clue| {
        Vec::from_iter(
            (0..clue.guess.length()).filter(|&place| lit.contains(&clue.guess.digit(place))),
        )
    };
    small_board(html! {
        <ul class="codes" data-places={places} data-pegs={pegs_flag(pieces)}>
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
