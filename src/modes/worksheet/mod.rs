//! Sheets to print: six puzzles with their key, or halving for a pair.

mod halving;
mod locks;

use hunch_formats::together::WorksheetLink;
use hunch_formats::{PuzzleLink, PuzzleSource};
use hunch_session::Address;
use hunch_session::puzzle::{self, Unfit};
use hunch_text::{Message, clues, msg};
use yew::prelude::*;

use crate::browser::storage::Storage;
use crate::browser::words::{say, text};
use crate::browser::{dom, files, keys};
use crate::play::table::use_heading;
use crate::widgets::button::button;

use locks::Locks;

pub fn view(address: Address) -> Html {
    html! { <Worksheet link={read(&address.query)} /> }
}

fn read(query: &str) -> Result<WorksheetLink, Message> {
    let link = WorksheetLink::parse(query).map_err(|error| clues::link_refusal(&error))?;
    if let WorksheetLink::Locks(_, puzzles) = &link {
        for clues in puzzles {
            let slot = puzzle::slot(&PuzzleSource::Clues(clues.clone()), &Storage);
            slot.map_err(|Unfit(count)| msg!("puzzle-fits", count = count))?;
        }
    }
    Ok(link)
}

#[derive(PartialEq, Properties)]
struct Props {
    link: Result<WorksheetLink, Message>,
}

#[component]
fn Worksheet(Props { link }: &Props) -> Html {
    use_heading("paper", msg!("worksheets"));
    use_effect_with((), |()| dom::focus(".report-page"));
    keys::use_catching_up();
    let level = match link {
        Ok(WorksheetLink::Locks(level, _)) => Some(*level),
        _ => None,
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
                <a class="button" href={href(WorksheetLink::Halving)} aria-current={(*link == Ok(WorksheetLink::Halving)).then_some("true")}>
                    { say!("paper-halving") }
                </a>
            </div>
            if link.is_ok() {
                <div class="buttons">
                    { button("primary", say!("paper-print"), Callback::from(|_| files::print())) }
                    if let Some(level) = level {
                        <a class="button" href={locks(level)}>{ say!("paper-deal") }</a>
                    }
                </div>
            }
            { match link.clone() {
                Ok(WorksheetLink::Locks(level, given)) => html! { <Locks {level} {given} /> },
                Ok(_) => halving::view(),
                Err(why) => html! { <p role="alert">{ say(&why) }</p> },
            } }
        </div>
    }
}
