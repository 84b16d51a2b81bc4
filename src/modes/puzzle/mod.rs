//! Puzzles: the clues are given, and one code fits.

mod dead_end;

mod solved;
mod solving;

use hunch_formats::{AnalyseLink, PuzzleLink, PuzzleSource, clues};
use hunch_session::puzzle::{self, Puzzles, Unfit};
use hunch_session::{Route, Slot};
use hunch_text::msg;
use yew::prelude::*;

use crate::browser::address;
use crate::browser::storage::Storage;
use crate::nav;
use crate::play::table::use_heading;
use crate::state::computer::use_computer;
use crate::state::game::use_game;
use crate::widgets::late::unavailable;

use dead_end::DeadEnd;
use solving::Solving;

pub fn view(mut link: PuzzleLink) -> Html {
    let mut given = Vec::new();
    if let PuzzleSource::Clues(written) = &mut link.source {
        given = match clues::read(written) {
            Ok(clues) => clues,
            Err(error) => {
                return html! { <DeadEnd title={msg!("link-refused")} why={hunch_text::clues::refusal(&error)} query="mode=puzzle" way={msg!("puzzle-more")} /> };
            }
        };
        // Only this screen reads other notations, so the address takes the short form for all else.
        *written = clues::write(&given);
        if nav::here() != Ok(Route::Puzzle(link.clone())) {
            address::replace(&link.query());
        }
    }
    match puzzle::slot(&link.source, &Storage) {
        Ok(slot) => html! { <PuzzleGame {slot} hints={link.hints} /> },
        Err(Unfit(count)) => html! {
            <DeadEnd title={msg!("puzzle-unfit")} why={msg!("puzzle-fits", count = count)} query={AnalyseLink::new(clues::write(&given)).query()} way={msg!("puzzle-to-analyse")} />
        },
    }
}

#[derive(PartialEq, Properties)]
struct Props {
    slot: Slot<Puzzles>,
    hints: bool,
}

#[component]
fn PuzzleGame(Props { slot, hints }: &Props) -> Html {
    use_heading("puzzle", msg!("game-puzzles"));
    let play = use_game(slot);
    let computer = use_computer(&play);
    match (play.game.current().cloned(), computer.stuck) {
        (Some(puzzle), _) => {
            let key = clues::write(&puzzle.attempt().clues);
            html! { <><Solving {key} {puzzle} {hints} act={play.act} /></> }
        }
        (None, Some(again)) => unavailable(again),
        (None, None) => html! { <p class="late quiet">{ say!("loading") }</p> },
    }
}
