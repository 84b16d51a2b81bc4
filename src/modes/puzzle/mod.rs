//! Puzzles: the clues are given, and one code fits.

mod climb;
mod dead_end;
mod lock;
mod solved;
mod solving;

use hunch_formats::{AnalyseLink, PuzzleLink, PuzzleSource, clues};
use hunch_session::Slot;
use hunch_session::puzzle::{self, PuzzleAction, Puzzles, Unfit};
use hunch_text::msg;
use web_sys::HtmlSelectElement;
use yew::prelude::*;

use crate::browser::address;
use crate::browser::storage::Storage;
use crate::nav;
use crate::play::table::use_heading;
use crate::state::computer::use_computer;
use crate::state::game::use_game;

pub use climb::Climbing;
use dead_end::DeadEnd;
pub use lock::Lock;
use solved::Solved;
use solving::{Solving, dealing};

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
        if std::mem::replace(written, clues::write(&given)) != *written {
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
    let Some(puzzle) = play.game.current().cloned() else {
        return dealing(computer);
    };
    let (id, level) = (
        clues::write(&puzzle.attempt().clues),
        puzzle.attempt().level,
    );
    let ending = puzzle.attempt().solved.map(|_| {
        html! { <Solved id={id.clone()} code={puzzle.code()} {level} {hints} next={play.on_click(PuzzleAction::Next)} /> }
    });
    html! {
        <>
            <Solving key={id} title={msg!("game-puzzles")} prompt={hunch_text::clues::puzzle_prompt(&puzzle)} {puzzle} {hints}
                act={play.act} introduces=true tip={msg!("puzzle-tap")} corner={levels(level, *hints)} {ending} />
        </>
    }
}

fn levels(current: Option<u8>, hints: bool) -> Html {
    let onchange = move |event: Event| {
        if let Ok(level) = event
            .target_unchecked_into::<HtmlSelectElement>()
            .value()
            .parse()
        {
            let source = PuzzleSource::Level(level);
            nav::go(&PuzzleLink { source, hints }.query());
        }
    };
    html! {
        <select name="level" aria-label={words!("puzzle-level")} {onchange}>
            if current.is_none() {
                <option selected=true>{ words!("puzzle-level-shared") }</option>
            }
            for level in 1..=PuzzleLink::TOP_LEVEL {
                <option value={level.to_string()} selected={current == Some(level)}>{ words!("puzzle-level-number", level = level) }</option>
            }
        </select>
    }
}
