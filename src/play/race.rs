//! A friend's board beside the player's own. Its rows are not the player's guesses, and not in their list.

use hunch_formats::together::Name;
use hunch_rules::Board;
use hunch_session::Session;
use hunch_session::together::Race;
use hunch_text::{names, replies};
use yew::prelude::*;

use super::chips::answer_class;
use super::tiles::{Row, bare_row, holes};
use crate::browser::pieces::pegs_flag;
use crate::browser::words::{argument, say, text};

pub fn race(
    Race {
        open,
        face_down,
        ended,
    }: Race,
    name: &Name,
    session: &Session,
) -> Html {
    let pieces = session.link().setup.pieces;
    let rows = match session.link().setup.settings.board {
        Board::Codes(shape) => html! {
            <div class="codes" data-places={shape.length().to_string()} data-pegs={pegs_flag(pieces)}>
                <ol>for (index, &turn) in open.iter().enumerate() { <Row key={index} number=0 {turn} /> }</ol>
                for _ in 0..face_down { { bare_row("row bare face-down", holes(shape.length())) } }
            </div>
        },
        Board::Numbers(_) => html! {
            <div class="chips">
                <ol>
                    for (index, &turn) in open.iter().enumerate() {
                        <li key={index} class={answer_class(turn.answer)}>
                            <b>{ text(turn.guess.to_string()) }</b>{ " " }<span class="spoken">{ say(&names::answer(turn)) }</span>
                        </li>
                    }
                </ol>
                for _ in 0..face_down { <i class="tile hole face-down" /> }
            </div>
        },
    };
    html! {
        <div class="race inset" data-over={session.is_over().then_some("")}>
            <p>
                <b><bdi>{ argument(replies::friend(name)) }</bdi></b>{ " " }
                <small>{ ended.map_or_else(|| say!("race-at-yours"), |attempt| say(&replies::result(attempt))) }</small>
            </p>
            <div class="turned" role="group" aria-label={words!("race-board", name = replies::friend(name))} tabindex="0">{ rows }</div>
        </div>
    }
}
