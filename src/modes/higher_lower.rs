use hunch_session::Phase;
use hunch_text::{names, play};
use yew::prelude::*;

use crate::play::coaching::use_hint;
use crate::play::company;
use crate::play::corner::corner;
use crate::play::guessing::{number_controls, use_session_entry};
use crate::play::number_board::number_board;
use crate::play::result::{Extras, is_won, result, stopped};
use crate::play::table::{Table, question};
use crate::state::game::Play;
use crate::widgets::padlock::Mood;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub play: Play,
    /// Stands in place of the usual result.
    #[prop_or_default]
    pub ending: Option<Html>,
}

#[component]
pub fn HigherLower(Props { play, ending }: &Props) -> Html {
    let (entry, hint) = (use_session_entry(play), use_hint(play));
    let session = &play.game;
    let controls = match session.phase() {
        Phase::Guessing(_) => number_controls(play, &entry, hint.button, play::aside(session)),
        Phase::Over(_) => (ending.clone()).unwrap_or_else(|| result(play, Extras::default())),
        _ => stopped(play, Html::default()),
    };
    html! {
        <Table tab="solo" title={names::screen(session)} layout="numbers" question={question(session)}
            prompt={play::prompt(session)} marks={names::marks_in_play(session)}
            won={is_won(session)} mood={Mood::after(session.round())} fresh={session.turns().is_empty()}
            corner={corner(play)} board={company::around(play, number_board(session, None))} hint={hint.panel} {controls} />
    }
}
