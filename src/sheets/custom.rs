//! Custom game: pictured presets, and under them the form.

use std::rc::Rc;

use hunch_formats::together::{Against, MatchLink};
use hunch_formats::{Link, Mode, Pieces, Setup, Source};
use hunch_rules::Board;
use hunch_session::{OnShow, Slot};
use hunch_text::{Message, msg};
use yew::prelude::*;

use super::form::{Form, Mistake, PEGS, Row};
use super::form_view::{Draft, use_draft};
use crate::browser::clock::Device;
use crate::browser::pieces;
use crate::browser::storage::Storage;
use crate::browser::words::say;
use crate::nav;
use crate::play::door::door;
use crate::play::pictures::{pegs, strip, tiles};
use crate::widgets::button::button;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub shown: OnShow,
}

#[component]
pub fn Custom(Props { shown }: &Props) -> Html {
    let start = || match shown {
        OnShow::Rounds(slot) => Form::new(&slot.link().link, pieces::shown()),
        _ => Form::new(
            &Link {
                setup: Setup::usual(Mode::Solo),
                source: Source::Random,
            },
            Pieces::Digits,
        ),
    };
    let draft = use_draft(start, Callback::from(|form: Form| play(&form)));
    html! {
        <div class="stack">
            { pieces::with(Pieces::Digits, || presets(&draft)) }
            <h3>{ say!("custom-own") }</h3>
            { draft.rows(&[Row::Mode, Row::Host]) }
            { draft.rows(&[Row::Min, Row::Max, Row::Length, Row::Digits, Row::Colours, Row::Guesses]) }
            { draft.rows(&[Row::Repeats, Row::Strict, Row::Hints]) }
            if draft.form.has(Row::Secret) {
                <div>
                    { draft.rows(&[Row::Secret, Row::Seed]) }
                    <p class="quiet">{ say!("custom-secrets") }</p>
                </div>
            }
            { button("primary", say!("play"), draft.submit.reform(drop)) }
        </div>
    }
}

/// A preset fills in its rows and plays. What else the form holds stays, so a way to play is for its game.
fn presets(draft: &Draft) -> Html {
    let preset = |rows: &'static [(Row, &str)], picture: Html, name: Message, about: Message| {
        let draft = draft.clone();
        html! { <button type="button" class="door" onclick={move |_| draft.submit_with(rows)}>{ face(picture, name, about) }</button> }
    };
    let game = draft.form.mode();
    let picture = |low: i32, high: i32, faces: &str, classes: &[&'static str]| match game {
        _ if draft.form.pieces() == Pieces::Pegs => {
            pegs(&[low, high, 1, 0].map(|colour| colour as u8))
        }
        Mode::Bulls => tiles(faces, classes),
        _ => strip(6, low, high),
    };
    let mut contest = MatchLink::new(Against::default());
    if let Ok(Board::Codes(shape)) = draft.form.setup().map(|setup| setup.settings.board) {
        contest.shape = shape;
    }
    html! {
        <div class="doors presets">
            if game != Mode::Duel {
                { preset(&[(Row::Host, "player")], picture(3, 7, "7408", &["here"]), msg!("way-you-hide"), msg!("way-you-hide-about")) }
                { preset(&[(Row::Host, "adversary")], picture(0, 5, "????", &["asked"]), msg!("way-adversary"), msg!("way-adversary-about")) }
            }
            { preset(&[(Row::Strict, "on")], picture(2, 5, "7408", &["open", "out"]), msg!("way-strict"), msg!("way-strict-about")) }
            { door("door", &draft.form.pieces().mark(&contest.query()), face(tiles("12", &["seat-one", "seat-two"]), msg!("game-match"), msg!("preset-match-about"))) }
            { preset(THOUSAND, tiles("1000", &["open"]), msg!("preset-thousand"), msg!("game-solo")) }
            { preset(LOCK, tiles("042", &["here", "open", "elsewhere"]), msg!("preset-lock"), msg!("game-bulls")) }
            { preset(FIRST_PEGS, pegs(&[0, 3, 2]), msg!("preset-first-pegs"), msg!("preset-pegs-about", holes = 3u8, colours = 4u8)) }
            { preset(BIG_PEGS, pegs(&[6, 4, 7, 5, 1]), msg!("preset-big-pegs"), msg!("preset-pegs-about", holes = 5u8, colours = 8u8)) }
        </div>
    }
}

const THOUSAND: &[(Row, &str)] = &[(Row::Mode, "solo"), (Row::Min, ""), (Row::Max, "1000")];
const LOCK: &[(Row, &str)] = &[(Row::Mode, "bulls"), (Row::Length, "3"), (Row::Digits, "")];

const FIRST_PEGS: &[(Row, &str)] = &[(Row::Mode, PEGS), (Row::Length, "3"), (Row::Colours, "4")];
const BIG_PEGS: &[(Row, &str)] = &[(Row::Mode, PEGS), (Row::Length, "5"), (Row::Colours, "8")];

fn face(picture: Html, name: Message, about: Message) -> Html {
    html! { <>{ picture }<b>{ say(&name) }</b>{ " " }<small>{ say(&about) }</small></> }
}

fn play(form: &Form) -> Result<(), Mistake> {
    let link = form.link(&[])?;
    if link.setup.mode != Mode::Duel || !matches!(link.source, Source::Secrets(_)) {
        nav::start(link, form.pieces());
        return Ok(());
    }
    // The other player can see the address, so the secret goes straight into the round.
    let (secret, link) = (
        form.secret()?,
        Rc::new(Link {
            source: Source::Random,
            ..link
        }),
    );
    Slot::of(link.clone()).hide(secret, &mut Storage, &mut Device);
    nav::go(&link.query());
    Ok(())
}
