//! Sheets to print: six puzzles with their key, or halving for a pair.

mod halving;
mod locks;

use hunch_formats::clues::{self, Clue};
use hunch_formats::together::WorksheetLink;
use hunch_formats::{Attempt, PuzzleLink};
use hunch_session::puzzle::{Puzzle, Unfit};
use hunch_text::{Message, msg};
use yew::prelude::*;

use crate::browser::words::{say, text};
use crate::browser::{dom, files, keys};
use crate::play::table::use_heading;
use crate::widgets::button::button;

pub use locks::Locks;

/// The clues of each puzzle that a link holds.
fn read(puzzles: &[String]) -> Result<Vec<Vec<Clue>>, Message> {
    let read = |written: &String| {
        let clues = clues::read(written).map_err(|error| hunch_text::clues::refusal(&error))?;
        Puzzle::new(Attempt::new(clues.clone(), None))
            .map_err(|Unfit(count)| msg!("puzzle-fits", count = count))?;
        Ok(clues)
    };
    puzzles.iter().map(read).collect()
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub link: WorksheetLink,
}

#[component]
pub fn Worksheet(Props { link }: &Props) -> Html {
    use_heading("paper", msg!("worksheets"));
    use_effect_with((), |()| dom::focus(".report-page"));
    keys::use_catching_up();
    let (level, sheet) = match link {
        WorksheetLink::Locks(level, puzzles) => (
            Some(*level),
            read(puzzles).map(|given| html! { <Locks {level} {given} /> }),
        ),
        WorksheetLink::Halving => (None, Ok(halving::view())),
    };
    let href = |link: WorksheetLink| format!("./?{}", link.query());
    let locks = |level: u8| href(WorksheetLink::Locks(level, Vec::new()));
    html! {
        <div class="report-page worksheet stack" tabindex="-1">
            <div class="buttons">
                for each in 1..=PuzzleLink::TOP_LEVEL {
                    <a class="button" href={locks(each)} aria-current={(level == Some(each)).then_some("true")}
                        aria-label={words!("puzzle-level-number", level = each)}>
                        { if each == 1 { say!("puzzle-level-number", level = each) } else { text(each.to_string()) } }
                    </a>
                }
                <a class="button" href={href(WorksheetLink::Halving)} aria-current={(level.is_none()).then_some("true")}>
                    { say!("paper-halving") }
                </a>
            </div>
            if level.is_none() { <div class="buttons">{ button("primary", say!("paper-print"), Callback::from(|_| files::print("sheet"))) }</div> }
            { sheet.unwrap_or_else(|why| html! { <p role="alert">{ say(&why) }</p> }) }
        </div>
    }
}
