//! A finished round that came in a reply, to be looked at.

use hunch_formats::Pieces;
use hunch_formats::together::Attempt;
use hunch_rules::{Board, Value};
use hunch_session::Notes;
use hunch_text::replies;
use yew::prelude::*;

use super::chips::chips;
use super::code_board::CodeBoard;
use crate::browser::words::say;

pub fn attempt_board(heading: Html, attempt: &Attempt, pieces: Pieces) -> Html {
    let (round, notes) = (attempt.round(), Notes::default());
    let board = match (round.settings().board, attempt.secret()) {
        (Board::Codes(shape), Value::Code(secret)) => {
            let mut board = CodeBoard::new(shape, pieces, round.turns(), &notes);
            board.secret = Some(secret);
            board.view()
        }
        _ => chips(round.turns(), 0, None),
    };
    html! {
        <div class="board attempt">
            <h3>{ heading }{ tags(attempt.hinted, attempt.replayed) }</h3>
            <p class="quiet">
                <b>{ say(&replies::result(attempt)) }</b>{ " " }{ say!("reply-secret", secret = attempt.secret()) }
            </p>
            { board }
            if attempt.left_out() > 0 {
                <p class="quiet">{ say!("reply-left-out", guesses = attempt.left_out()) }</p>
            }
        </div>
    }
}

pub fn tags(hinted: bool, replayed: bool) -> Html {
    html! { for mark in replies::marks(hinted, replayed) { { " " }<span class="tag">{ say(&mark) }</span> } }
}
