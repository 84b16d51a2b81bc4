//! Home: the front door. It is drawn at once, and what the history adds has its room ready.

mod daily;
mod under_way;

use hunch_protocol::clerk::Overview;

use hunch_session::path::STEPS;
use hunch_text::{Message, msg, path};
use yew::prelude::*;

use crate::browser::words::{say, text};
use crate::browser::{dom, keys};
use crate::nav::{self, Sheet};
use crate::play::door::door;
use crate::play::pictures::{pegs, strip, tiles};
use crate::play::table::use_heading;
use crate::state::grading::use_overview;
use crate::widgets::button::button;

use under_way::UnderWay;

#[component]
pub fn Home() -> Html {
    use_heading("home", msg!("brand"));
    use_effect_with((), |()| dom::focus(".home"));
    keys::use_catching_up();
    let overview = use_overview().and_then(Result::ok);
    let open = |sheet: Sheet| Callback::from(move |_| nav::open(sheet.clone()));
    html! {
        <div class="home" tabindex="-1">
            { daily::card(overview.as_ref().map(|known| &known.dailies)) }
            { next_step(overview.as_deref()) }
            <UnderWay />
            <div class="doors">
                { game("", strip(6, 2, 6), msg!("game-solo"), msg!("home-solo")) }
                { game("mode=bulls", tiles("7408", &["here", "open", "elsewhere", "out"]), msg!("game-bulls"), msg!("home-bulls")) }
                { game("mode=pegs", pegs(&[0, 2, 3, 1]), msg!("game-pegs"), msg!("home-pegs")) }
                { game("mode=puzzle", tiles("0?2", &["open", "asked"]), msg!("game-puzzles"), msg!("home-puzzles")) }
                <button type="button" class="door wide" aria-haspopup="dialog" onclick={open(Sheet::Friend)}>
                    { tiles("12", &["seat-one", "seat-two"]) }
                    <b>{ say!("play-a-friend") }</b>{ " " }<small>{ say!("home-friend") }</small>
                </button>
            </div>
            <div class="quiet-doors">
                { button("plain", say!("custom-game"), open(Sheet::Custom)) }
                <a class="button plain" href="./?mode=analyse">{ say!("home-analyse") }</a>
                <a class="button plain" href="./?mode=teachers">{ say!("home-teachers") }</a>
            </div>
        </div>
    }
}

fn game(query: &str, picture: Html, name: Message, about: Message) -> Html {
    door(
        "door",
        query,
        html! { <>{ picture }<b>{ say(&name) }</b>{ " " }<small>{ say(&about) }</small></> },
    )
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
            <small>{ say(&about) }</small>{ " " }<b>{ say(&title) }</b>
        </a>
    }
}
