//! Home: the front door. It is drawn at once, and what the history adds has its room ready.

mod daily;
mod under_way;

use hunch_protocol::clerk::Overview;
use hunch_session::path::STEPS;
use hunch_text::{Message, msg, path};
use yew::prelude::*;

use crate::browser::words::{say, text};
use crate::browser::{clock, dom, keys};
use crate::nav::{self, Sheet};
use crate::play::door::{door, face};
use crate::play::pictures::{pegs, tiles};
use crate::play::table::use_heading;
use crate::state::game::use_when_shown;
use crate::state::grading::use_overview;
use crate::state::history::use_locks;
use crate::widgets::button::button;
use crate::widgets::padlock::{Mood, padlock};

use under_way::UnderWay;

#[component]
pub fn Home() -> Html {
    use_heading("home", msg!("brand"));
    use_effect_with((), |()| dom::focus(".home"));
    keys::use_catching_up();
    // The day may have changed while the tab was away.
    let redraw = use_force_update();
    use_when_shown(Callback::from(move |()| redraw.force_update()));
    let overview = use_overview().and_then(Result::ok);
    let locks = use_locks(clock::today());
    let open = |sheet: Sheet| Callback::from(move |_| nav::open(sheet.clone()));
    html! {
        <div class="home column" tabindex="-1">
            { daily::card(overview.as_ref().map(|known| &known.dailies), locks.as_deref()) }
            { next_step(overview.as_deref()) }
            <UnderWay />
            // On iOS the installed app shares no storage with the browser.
            if dom::is_installed() && overview.as_ref().is_some_and(|known| known.is_empty) {
                <button type="button" class="plain bring" onclick={open(Sheet::Statistics)}>{ say!("home-bring") }</button>
            }
            <div class="doors fit">
                { game("", tiles("3456", &["low", "open", "open", "high"]), msg!("game-solo"), msg!("home-solo")) }
                { game("mode=bulls", tiles("7408", &["here", "open", "elsewhere", "out"]), msg!("game-bulls"), msg!("home-bulls")) }
                { game("mode=pegs", pegs(&[0, 2, 3, 1]), msg!("game-pegs"), msg!("home-pegs")) }
                { game("mode=fib", padlock(Mood::Fibbing), msg!("game-fib"), msg!("home-fib")) }
                { game("mode=puzzle", tiles("0?2", &["open", "asked"]), msg!("game-puzzles"), msg!("home-puzzles")) }
                <button type="button" class="door" aria-haspopup="dialog" onclick={open(Sheet::Versus)}>
                    { face(tiles("12", &["low", "high"]), msg!("versus"), msg!("home-versus")) }
                </button>
            </div>
            <div class="quiet-doors line wrap">
                { door("button compact", "mode=climb", say!("game-climb")) }
                { button("compact", say!("more-ways"), open(Sheet::Custom)) }
                <a class="button compact" href="./?mode=analyse">{ say!("home-analyse") }</a>
                <a class="button compact" href="./?mode=teachers">{ say!("home-teachers") }</a>
            </div>
        </div>
    }
}

fn game(query: &str, picture: Html, name: Message, about: Message) -> Html {
    door("door", query, face(picture, name, about))
}

fn next_step(overview: Option<&Overview>) -> Html {
    let (done, steps) = (overview.map_or(0, |known| known.path.done()), STEPS.len());
    let (face, about, title) = match overview.map(|known| known.path.next()) {
        None => (String::new(), msg!("learn"), msg!("learn-about")),
        Some(None) => ("✓".to_owned(), msg!("learn"), msg!("learn-all-done")),
        Some(Some(index)) => (
            (index + 1).to_string(),
            msg!("home-step", number = index + 1, steps = steps),
            path::title(STEPS[index].idea),
        ),
    };
    html! {
        <a class="way-on learn-card" href="./?mode=learn">
            <span class="ring" aria-hidden="true">
                <svg viewBox="0 0 40 40">
                    <circle cx="20" cy="20" r="17" />
                    <circle cx="20" cy="20" r="17" pathLength={steps.to_string()} stroke-dasharray={format!("{done} {steps}")} />
                </svg>
                { text(face) }
            </span>
            <small class="caption">{ say(&about) }</small>{ " " }<b>{ say(&title) }</b>
        </a>
    }
}
