//! Puzzles: the clues are given, and one code fits.

mod example;
mod solved;
mod solving;

use hunch_formats::clues::Clue;
use hunch_formats::{AnalyseLink, Attempt, PuzzleLink};
use hunch_protocol::coach::{Reply, Request};
use hunch_session::puzzle::{Opening, Puzzle, Unfit};
use hunch_session::{Refusal, World};
use hunch_text::{Message, clues, msg};
use yew::prelude::*;

use crate::browser::clock::Device;
use crate::browser::storage::Storage;
use crate::browser::words::say;
use crate::browser::{dom, keys};
use crate::play::table::use_heading;
use crate::state::job::{Standing, use_job};
use crate::state::{outbox, session};
use crate::widgets::late::unavailable;

use solving::Solving;

pub fn view(query: String) -> Html {
    match PuzzleLink::parse(&query) {
        Ok(link) => html! { <Puzzles {link} /> },
        Err(error) => html! {
            <DeadEnd title={msg!("link-refused")} why={clues::link_refusal(&error)} query="mode=puzzle" way={msg!("puzzle-more")} />
        },
    }
}

#[derive(PartialEq, Properties)]
struct Props {
    link: PuzzleLink,
}

#[component]
fn Puzzles(Props { link }: &Props) -> Html {
    let latest = use_mut_ref(|| Opening::of(link, &Storage));
    let (seed, attempt, redraw) = (
        use_mut_ref(|| Device.roll()),
        use_state(|| 0),
        use_force_update(),
    );
    let opening = latest.borrow().clone();
    let level = match &opening {
        Opening::Ready(puzzle) => puzzle.attempt().level,
        Opening::Deal(level) => Some(*level),
        Opening::Unfit(..) => None,
    };
    use_heading("puzzle", clues::puzzle_title(level));
    // The next puzzle is made while this one is solved.
    let ahead = use_job(
        level.map(|level| Request::Deal(level, *seed.borrow())),
        *attempt,
    );
    let dealt = match ahead.replies.last() {
        Some(Reply::Puzzle(turns)) => Puzzle::new(Attempt::new(
            turns.iter().copied().filter_map(Clue::of).collect(),
            level,
        ))
        .ok(),
        _ => None,
    };
    let (shown, is_ready) = (latest.clone(), dealt.is_some());
    let show = Callback::from(move |opening: Opening| {
        if let Opening::Ready(puzzle) = &opening {
            session::tell_trouble(puzzle.save(&mut Storage, &mut Device));
            puzzle.attempt().item().iter().for_each(outbox::post_item);
            keys::hold();
        }
        shown.replace(opening);
        redraw.force_update();
    });
    let next = show.reform(move |level: u8| {
        dealt.clone().map_or(Opening::Deal(level), |puzzle| {
            seed.replace(Device.roll());
            Opening::Ready(puzzle)
        })
    });
    let deal = next.clone();
    use_effect_with(
        level.filter(|_| is_ready && matches!(opening, Opening::Deal(_))),
        move |&due| {
            due.into_iter().for_each(|level| deal.emit(level));
        },
    );
    // It works on the latest puzzle, even if that has not been drawn yet.
    let act = Callback::from(move |action| {
        let Opening::Ready(puzzle) = latest.borrow().clone() else {
            return Err(Refusal::OutOfTurn);
        };
        show.emit(Opening::Ready(puzzle.apply(action, &Device)?));
        Ok(())
    });
    match opening {
        Opening::Ready(puzzle) => {
            let key = hunch_formats::clues::write(&puzzle.attempt().clues);
            html! { <><Solving {key} {puzzle} hints={link.hints} {act} {next} /></> }
        }
        Opening::Deal(_) if ahead.standing == Standing::Unreachable => {
            unavailable(Callback::from(move |_| attempt.set(*attempt + 1)))
        }
        Opening::Deal(_) => {
            html! { <p class="late quiet" role="status">{ say!("puzzle-dealing") }</p> }
        }
        Opening::Unfit(clues, Unfit(count)) => {
            let why = if count == 0 {
                msg!("puzzle-fits-none")
            } else {
                msg!("puzzle-fits-many", count = count)
            };
            html! { <DeadEnd title={msg!("puzzle-unfit")} {why} query={AnalyseLink::new(clues).query()} way={msg!("puzzle-to-analyse")} /> }
        }
    }
}

#[derive(PartialEq, Properties)]
struct DeadEndProps {
    title: Message,
    why: Message,
    /// Where to go instead, and what that is called.
    query: AttrValue,
    way: Message,
}

#[component]
fn DeadEnd(
    DeadEndProps {
        title,
        why,
        query,
        way,
    }: &DeadEndProps,
) -> Html {
    use_heading("puzzle", clues::puzzle_title(None));
    use_effect_with((), |()| {
        dom::focus(".refused a");
        keys::release();
    });
    html! {
        <div class="refused">
            <h2>{ say(title) }</h2>
            <p role="alert">{ say(why) }</p>
            <a class="button primary" href={format!("./?{query}")}>{ say(way) }</a>
        </div>
    }
}
