//! Puzzles: the clues are given, and one code fits.

mod address;
mod dealer;
mod example;
mod later;
mod solved;
mod solving;

use hunch_formats::{Attempt, PuzzleLink, clues};
use hunch_session::puzzle::{Opening, Puzzle};
use hunch_session::{Refusal, World};
use hunch_text::msg;
use yew::prelude::*;

use crate::browser::clock::Device;
use crate::browser::keys;
use crate::browser::storage::Storage;
use crate::play::table::use_heading;
use crate::state::{outbox, session};
use crate::widgets::late::Need;

use dealer::{DEALER, Order};
pub use later::LATER;
use later::View;
use solving::Solving;

pub fn view(query: String) -> Html {
    match PuzzleLink::parse(&query) {
        Ok(link) => html! { <Puzzles {link} /> },
        Err(error) => LATER.view(View::Refused(error), Need::Asked(1)),
    }
}

#[derive(PartialEq, Properties)]
struct Props {
    link: PuzzleLink,
}

struct Held {
    opening: Opening,
    /// The next puzzle, which is made while this one is solved, and what it is made from.
    ahead: Option<Puzzle>,
    seed: u32,
}

impl Held {
    fn show(&mut self, puzzle: Puzzle) {
        session::tell_trouble(puzzle.save(&mut Storage, &mut Device));
        puzzle.attempt().item().iter().for_each(outbox::post_item);
        keys::hold();
        self.opening = Opening::Ready(puzzle);
    }

    fn move_on(&mut self, level: u8) {
        self.opening = Opening::Deal(level);
        if let Some(puzzle) = self.ahead.take() {
            self.seed = Device.roll();
            self.show(puzzle);
        }
    }
}

#[component]
fn Puzzles(Props { link }: &Props) -> Html {
    use_heading("puzzle", msg!("game-puzzles"));
    let held = use_mut_ref(|| Held {
        opening: Opening::of(link, &Storage),
        ahead: None,
        seed: Device.roll(),
    });
    let redraw = use_force_update();
    let (opening, seed) = (held.borrow().opening.clone(), held.borrow().seed);
    let level = match &opening {
        Opening::Ready(puzzle) => puzzle.attempt().level,
        Opening::Deal(level) => Some(*level),
        Opening::Unfit(..) => None,
    };
    let (mover, moved) = (held.clone(), redraw.clone());
    let next = Callback::from(move |level| {
        mover.borrow_mut().move_on(level);
        moved.force_update();
    });
    let (stock, waiting) = (held.clone(), next.clone());
    let dealt = Callback::from(move |clues| {
        stock.borrow_mut().ahead = Puzzle::new(Attempt::new(clues, level)).ok();
        let opening = stock.borrow().opening.clone();
        if let Opening::Deal(level) = opening {
            waiting.emit(level);
        }
    });
    // It works on the latest puzzle, even if that has not been drawn yet.
    let act = Callback::from(move |action| {
        let Opening::Ready(puzzle) = held.borrow().opening.clone() else {
            return Err(Refusal::OutOfTurn);
        };
        held.borrow_mut().show(puzzle.apply(action, &Device)?);
        redraw.force_update();
        Ok(())
    });
    let is_awaited = matches!(opening, Opening::Deal(_));
    let need = if is_awaited {
        Need::Asked(1)
    } else {
        Need::Unasked
    };
    let dealer = level.map(|level| {
        DEALER.view(
            Order {
                level,
                seed,
                is_awaited,
                dealt,
            },
            need,
        )
    });
    let screen = match opening {
        Opening::Ready(puzzle) => {
            let key = clues::write(&puzzle.attempt().clues);
            html! { <><Solving {key} {puzzle} hints={link.hints} {act} {next} /></> }
        }
        Opening::Deal(_) => Html::default(),
        Opening::Unfit(clues, unfit) => LATER.view(View::Unfit(clues, unfit), Need::Asked(1)),
    };
    html! { <>{ screen }{ dealer }</> }
}
