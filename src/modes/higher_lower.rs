use hunch_session::{Phase, Session, Slot};
use hunch_text::{names, play};
use yew::prelude::*;

use crate::play::coaching::use_hint;
use crate::play::company;
use crate::play::corner::corner;
use crate::play::guessing::{number_controls, use_session_entry};
use crate::play::number_board::number_board;
use crate::play::result::{Extras, is_won, result, stopped};
use crate::play::table::{Table, question};
use crate::state::game::use_rounds;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub slot: Slot<Session>,
}

#[component]
pub fn HigherLower(Props { slot }: &Props) -> Html {
    let play = use_rounds(slot);
    let (entry, hint) = (use_session_entry(&play), use_hint(&play));
    let session = &play.game;
    let controls = match session.phase() {
        Phase::Guessing(_) => number_controls(&play, &entry, hint.button, play::aside(session)),
        Phase::Over(_) => result(&play, Extras::default()),
        _ => stopped(&play, Html::default()),
    };
    html! {
        <Table tab="solo" title={names::screen(session)} layout="numbers" question={question(session)}
            prompt={play::prompt(session)} marks={names::marks_in_play(session)}
            won={is_won(session)} fresh={session.turns().is_empty()}
            corner={corner(&play)} board={company::around(&play, number_board(session, None))} hint={hint.panel} {controls} />
    }
}
