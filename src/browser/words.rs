//! Messages as markup and as strings, with the pegs in them drawn or named.

use hunch_formats::Pieces;
use hunch_text::{Argument, Catalogue, Message, Plain, peg_in_text};
use yew::prelude::*;

use super::catalogue::{Chosen, colour_name};
use super::peg::{pause, peg};
use super::pieces::use_pieces;

/// A message as markup: `say!("won-in", guesses = 3u32)`.
macro_rules! say {
    ($($message:tt)*) => { $crate::browser::words::say(&hunch_text::msg!($($message)*)) };
}

/// A message as a string, for an attribute. One that can speak of pegs needs [`words_in`].
macro_rules! words {
    ($($message:tt)*) => { $crate::browser::words::words(&hunch_text::msg!($($message)*)) };
}

pub fn words(message: &Message) -> String {
    words_in(Pieces::Digits, message)
}

pub fn words_in(pieces: Pieces, message: &Message) -> String {
    with_names(&Chosen(pieces).say(message))
}

pub fn say(message: &Message) -> Html {
    argument(message.clone())
}

/// Drawn in the caller's own render. A live region that changes piece by piece is read out more than once.
pub fn say_at_once(pieces: Pieces, message: &Message) -> Html {
    text(Chosen(pieces).say(message))
}

/// What could stand in a message, by itself: a guess, a name that was typed, or the word for one.
pub fn plain(pieces: Pieces, argument: impl Into<Argument>) -> String {
    with_names(&alone(pieces, &argument.into()))
}

pub fn argument(argument: impl Into<Argument>) -> Html {
    let argument = argument.into();
    html! { <Said {argument} /> }
}

#[derive(PartialEq, Properties)]
struct SaidProps {
    argument: Argument,
}

/// A component, so that it follows the pieces of wherever it stands.
#[component]
fn Said(SaidProps { argument }: &SaidProps) -> Html {
    let pieces = use_pieces();
    text(alone(pieces, argument))
}

fn alone(pieces: Pieces, argument: &Argument) -> String {
    match Chosen(pieces).plain(argument) {
        Plain::Text(text) => text,
        Plain::Number(count) => words!("figure", number = count),
    }
}

/// `text` cut where it changes between pegs and anything else.
fn runs(text: &str) -> Vec<(String, Vec<u8>)> {
    let characters = Vec::from_iter(text.chars());
    let runs = characters.chunk_by(|&a, &b| peg_in_text(a).is_some() == peg_in_text(b).is_some());
    runs.map(|run| {
        (
            run.iter().collect(),
            run.iter().copied().map_while(peg_in_text).collect(),
        )
    })
    .collect()
}

/// For where nothing can be drawn.
fn with_names(text: &str) -> String {
    let named = |(text, pegs): (String, Vec<u8>)| match pegs.is_empty() {
        true => text,
        false => Vec::from_iter(pegs.into_iter().map(colour_name)).join(" "),
    };
    runs(text).into_iter().map(named).collect()
}

/// Any text on the page. A page translator swaps text nodes for its own, and Yew would go on
/// changing the ones that it took out. An element with a key is replaced whole instead.
pub fn text(text: String) -> Html {
    let run = |(text, pegs): (String, Vec<u8>)| match pegs.split_first() {
        None => Html::from(text),
        Some((&first, rest)) => {
            html! { <span class="peg-run">{ peg(first) }for &digit in rest { { pause() }{ peg(digit) } }</span> }
        }
    };
    // In Arabic, a minus sign would move to the other end of its number.
    let dir = text.starts_with('-').then_some("ltr");
    html! { <span key={text.as_str()} {dir}>{ for runs(&text).into_iter().map(run) }</span> }
}
