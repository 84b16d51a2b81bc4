//! One guess at a code: its digits as tiles, and its answer as two counts or as key pegs.

use hunch_formats::Pieces;
use hunch_rules::{Code, Turn, Value};
use hunch_session::Look;
use hunch_text::names;
use yew::prelude::*;

use crate::browser::peg::{pause, peg, silent_peg};
use crate::browser::pieces::use_pieces;
use crate::browser::words::say;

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
            { answer(bulls, cows, code.length(), pieces) }
            { props.extra.clone() }
        </li>
    }
}

/// Two counts, or in pegs a cluster with a hole for each place.
fn answer(bulls: u8, cows: u8, places: u8, pieces: Pieces) -> Html {
    let key_peg = |hole: u8| match hole {
        _ if hole < bulls => "bulls",
        _ if hole < bulls + cows => "cows",
        _ => "",
    };
    html! {
        <span class="answer" aria-hidden="true">
            if pieces == Pieces::Pegs {
                for hole in 0..places { <i class={key_peg(hole)} /> }
            } else {
                <i class="bulls" data-count={bulls.to_string()} /><i class="cows" data-count={cows.to_string()} />
            }
        </span>
    }
}

/// What a bull and a cow look like, and mean.
pub fn legend() -> Html {
    html! {
        <div class="legend">
            <p class="bulls"><i /><b>{ say!("bulls") }</b>{ " " }<span>{ say!("bulls-mean") }</span></p>
            <p class="cows"><i /><b>{ say!("cows") }</b>{ " " }<span>{ say!("cows-mean") }</span></p>
        </div>
    }
}

/// A row that has no answer, and that something else says in words.
pub fn bare_row(class: &'static str, tiles: Html) -> Html {
    html! { <div {class} aria-hidden="true">{ tiles }<span class="answer" /></div> }
}

/// Tiles that all have the class `look`, one for each of `digits`. Where there is no digit, it shows a question mark.
pub fn alike(
    look: &'static str,
    digits: &mut dyn Iterator<Item = Option<u8>>,
    pieces: Pieces,
) -> Html {
    let tile = |digit: Option<u8>| match digit {
        Some(digit) if pieces == Pieces::Pegs => html! { <span>{ silent_peg(digit) }</span> },
        Some(digit) => html! { <span class={look} data-typed={digit.to_string()} /> },
        None => html! { <span class={look} data-typed="?" /> },
    };
    html! { <b class="tiles" translate="no">{ for digits.map(tile) }</b> }
}

/// The tiles of `code`, all with the class `look`.
pub fn code_tiles(look: &'static str, code: Code, pieces: Pieces) -> Html {
    alike(look, &mut code.digits().map(Some), pieces)
}

pub fn holes(length: u8) -> Html {
    html! { <b class="tiles">for _ in 0..length { <span class="hole" /> }</b> }
}
