//! Puzzles: the clues are given, and one code fits.

mod address;
mod dead_end;

mod solved;
mod solving;

use hunch_formats::{AnalyseLink, PuzzleLink, PuzzleSource, clues};
use hunch_session::puzzle::{self, Puzzles, Unfit};
use hunch_session::{Address, Slot};
use hunch_text::msg;
use yew::prelude::*;

use crate::browser::storage::Storage;
use crate::play::table::use_heading;
use crate::state::computer::use_computer;
use crate::state::game::use_game;
use crate::widgets::late::unavailable;

use dead_end::DeadEnd;
use solving::Solving;

pub fn view(address: Address) -> Html {
    let link = match PuzzleLink::parse(&address.query) {
        Ok(link) => link,
        Err(error) => {
            return html! {
                <DeadEnd title={msg!("link-refused")} why={hunch_text::clues::link_refusal(&error)} query="mode=puzzle" way={msg!("puzzle-more")} />
            };
        }
    };
    match (puzzle::slot(&link.source, &Storage), link.source) {
        (Ok(slot), _) => html! { <PuzzleGame {slot} hints={link.hints} /> },
        (Err(Unfit(count)), PuzzleSource::Clues(clues)) => html! {
            <DeadEnd title={msg!("puzzle-unfit")} why={msg!("puzzle-fits", count = count)}
                query={AnalyseLink::new(clues).query()} way={msg!("puzzle-to-analyse")} />
        },
        (Err(_), _) => Html::default(),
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
