//! The Climb: one lock after another, while the lives last.

use hunch_formats::{climb, clues};
use hunch_protocol::clerk::ListItems;
use hunch_session::puzzle::{Climb, PuzzleAction};
use hunch_session::{Route, Slot};
use hunch_text::{Message, locks, msg};
use yew::prelude::*;

use super::solving::{Solving, dealing};
use crate::browser::words::{say, words};
use crate::nav::{self, Sheet};
use crate::play::result::Ending;
use crate::play::table::use_heading;
use crate::state::computer::use_computer;
use crate::state::game::{Play, use_game};
use crate::state::history::{self, use_history};
use crate::widgets::button::{button, key_button};

const HEART: &str =
    "M12 21C5 15.5 2 12 2 8.2a5.2 5.2 0 0 1 10-2 5.2 5.2 0 0 1 10 2C22 12 19 15.5 12 21z";

#[component]
pub fn Climbing() -> Html {
    use_heading("puzzle", msg!("game-climb"));
    let play = use_game(&Slot::<Climb>::new(()));
    let (computer, run) = (use_computer(&play), &play.game);
    let runs = use_history(ListItems(climb::KIND.into())).and_then(Result::ok);
    // The run that has just ended may be the best.
    use_effect_with(run.id().to_owned(), |_| history::refresh());
    let best = runs.and_then(|runs| climb::best(runs.iter().filter(|other| other.id != run.id())));
    let Some((puzzle, prompt)) = run.current().cloned().zip(locks::climb_prompt(run)) else {
        return dealing(computer);
    };
    let mut marks = vec![msg!("climb-number", number = run.number())];
    marks.extend(puzzle.attempt().level.map(locks::level));
    let record = locks::record(run, best);
    let ending = match run.lives() {
        0 => Some(fallen(
            &play,
            say!("puzzle-solved", code = puzzle.code()),
            record,
        )),
        _ => run.is_open().then(|| onward(&play, record)),
    };
    let key = clues::write(&puzzle.attempt().clues);
    html! {
        <>
            <Solving {key} title={msg!("game-climb")} {prompt} {puzzle} hints=false act={play.act.clone()}
                tip={msg!("climb-tip")} {marks} corner={lives(run)} {ending} />
        </>
    }
}

fn lives(run: &Climb) -> Html {
    html! {
        <p class="lives middle" role="img" aria-label={words(&locks::lives(run))}>
            for life in 0..Climb::LIVES {
                <svg viewBox="0 0 24 24" data-left={(life < run.lives()).then_some("")}><path d={HEART} /></svg>
            }
        </p>
    }
}

/// Between two locks.
fn onward(play: &Play<Climb>, record: Option<Message>) -> Html {
    let run = &play.game;
    let words = html! {
        <>
            { lives(run) }
            <p class="reveal">{ say!("climb-score", locks = run.opened()) }</p>
            <p class="verdict">{ record.as_ref().map(say) }</p>
        </>
    };
    let label = say!("climb-next", level = run.next_level());
    Ending {
        won: true,
        words,
        actions: key_button("", "y", label, play.on_click(PuzzleAction::Next)),
        asks_again: false,
    }
    .view()
}

/// After the last life.
fn fallen(play: &Play<Climb>, reveal: Html, record: Option<Message>) -> Html {
    let opened = play.game.opened();
    let share = Callback::from(move |_| {
        let text = words!("climb-share", locks = opened);
        nav::open(Sheet::Send(text, Route::Climb));
    });
    let words = html! {
        <>
            <p>{ reveal }</p>
            <p class="headline">{ say!("climb-score", locks = opened) }</p>
            <p class="verdict">{ record.as_ref().map(say) }</p>
        </>
    };
    let actions = html! {
        <>
            { key_button("", "y", say!("climb-again"), play.on_click(PuzzleAction::Next)) }
            if opened > 0 { { button("", say!("share"), share) } }
        </>
    };
    Ending {
        words,
        actions,
        ..Ending::default()
    }
    .view()
}
