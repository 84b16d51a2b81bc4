//! One guess at a code: its digits as tiles, and its answer as pegs that stand apart from them.

use hunch_formats::Pieces;
use hunch_rules::{Code, Shape, Turn, Value};
use hunch_session::Look;
use hunch_text::names;
use yew::prelude::*;

use crate::browser::peg::{pause, silent_peg};
use crate::browser::pieces::use_pieces;
use crate::browser::words::{peg, say};

/// What a tile or a note shows for `digit`.
pub fn face(digit: u8, pieces: Pieces) -> Html {
    match pieces == Pieces::Pegs {
        true => html! { <>{ peg(digit) }{ pause() }</> },
        false => html! { { digit } },
    }
}

pub fn look_class(look: Look) -> &'static str {
    match look {
        Look::Open => "open",
        Look::Out => "out",
        Look::NotHere => "not-here",
        Look::In => "in",
        Look::Elsewhere => "elsewhere",
        Look::Here => "here",
    }
}

/// A row's part in a supposition.
#[derive(Clone, Default, PartialEq)]
pub struct Supposition {
    /// The places of the digit that it is about.
    pub places: Vec<u8>,
    /// The letters of the inner steps that cite this row.
    pub letters: Option<String>,
    pub is_broken: bool,
}

#[derive(PartialEq, Properties)]
pub struct Props {
    /// Counted from 1.
    pub number: usize,
    pub turn: Turn,
    /// By place. Those that are missing are open.
    #[prop_or_default]
    pub looks: Vec<Look>,
    /// If a hint rests on this row, the places that it lights.
    #[prop_or_default]
    pub lit: Option<Vec<u8>>,
    #[prop_or_default]
    pub supposition: Supposition,
    /// Whether a digit that it repeats is scored each time.
    #[prop_or_default]
    pub scores_repeats: bool,
    #[prop_or_default]
    pub extra: Html,
}

/// An item of a list inside `.codes`. Its text is the guess and its answer in words.
#[component]
pub fn Row(props: &Props) -> Html {
    let pieces = use_pieces();
    let (Value::Code(code), Some((bulls, cows))) = (props.turn.guess, names::score(props.turn))
    else {
        return Html::default();
    };
    let supposition = &props.supposition;
    let is_lit = |place: u8| {
        props
            .lit
            .as_ref()
            .is_some_and(|places| places.contains(&place))
    };
    html! {
        <li class="row" data-number={props.number.to_string()} data-cited={props.lit.as_ref().map(|_| "")}
            data-letters={supposition.letters.clone()} data-broken={supposition.is_broken.then_some("")}>
            <b key={code.to_string()} class="tiles" translate="no">
                for (place, digit) in (0..).zip(code.digits()) {
                    <span class={look_class(props.looks.get(usize::from(place)).copied().unwrap_or(Look::Open))}
                        data-digit={digit.to_string()} data-place={place.to_string()} data-lit={is_lit(place).then_some("")}
                        data-supposed={supposition.places.contains(&place).then_some("")}>
                        { face(digit, pieces) }
                    </span>
                }
            </b>
            { " " }
            <span class="spoken">{ say(&names::answer(props.turn)) }</span>
            { key_pegs("pegs bulls", bulls) }
            { key_pegs("pegs cows", cows) }
            { props.extra.clone() }
            if props.scores_repeats && code.repeats_a_digit() {
                { " " }<small>{ say!("repeat-scoring") }</small>
            }
        </li>
    }
}

fn key_pegs(class: &'static str, count: u8) -> Html {
    html! { <span {class} data-count={count.to_string()} aria-hidden="true">for _ in 0..count { <i /> }</span> }
}

/// The hidden pegs, under their cover until the round is over.
pub fn cover(shape: Shape, secret: Option<Code>, pieces: Pieces) -> Html {
    html! {
        if pieces == Pieces::Pegs {
            <b class="tiles cover" aria-hidden="true">
                for place in 0..shape.length() { <span>{ secret.map(|secret| silent_peg(secret.digit(place))) }</span> }
            </b>
        }
    }
}

/// What heads the answer columns, with whatever stands `over` the tiles.
pub fn legend(over: Html) -> Html {
    html! {
        <div class="legend">
            { over }
            <p class="bulls"><b><i />{ say!("bulls") }</b>{ " " }<small>{ say!("bulls-mean") }</small></p>
            <p class="cows"><b><i />{ say!("cows") }</b>{ " " }<small>{ say!("cows-mean") }</small></p>
        </div>
    }
}

/// A row of `length` tiles that holds `digits` so far.
pub fn open_tiles(length: u8, digits: &[u8], pieces: Pieces) -> Html {
    html! {
        <b class="tiles" aria-hidden="true" translate="no">
            for place in 0..usize::from(length) {
                if let (Some(&digit), Pieces::Pegs) = (digits.get(place), pieces) {
                    <span class="open">{ silent_peg(digit) }</span>
                } else {
                    <span class={if place == digits.len() { "next" } else { "open" }} data-typed={digits.get(place).map(u8::to_string)} />
                }
            }
        </b>
    }
}
