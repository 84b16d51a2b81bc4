//! Every game and way to play, with a line on what it is and how it stands today.

use hunch_formats::Link;
use hunch_session::Slot;
use hunch_session::statistics::Dailies;
use hunch_text::{Message, msg};
use yew::prelude::*;

use crate::browser::clock;
use crate::browser::storage::Storage;
use crate::browser::words::{say, text};
use crate::nav::{self, Sheet};
use crate::state::history::use_dailies;
use crate::widgets::button::button;

#[component]
pub fn Games() -> Html {
    let dailies = use_dailies(clock::today());
    let number = text(format!("#{}", clock::today().daily_number()));
    html! {
        <div class="games">
            <ul>
                { game("daily", number, msg!("game-daily"), msg!("games-daily"), dailies.as_deref().map(daily_state)) }
                { game("", "▲▼".into(), msg!("game-solo"), msg!("games-solo"), None) }
                { game("mode=bulls", "■ ○".into(), msg!("game-bulls"), msg!("games-bulls"), None) }
                { game("mode=match", "■ : ■".into(), msg!("game-match"), msg!("games-match"), None) }
                { game("mode=duel", "1 : 0".into(), msg!("game-duel"), msg!("games-duel"), None) }
                { game("mode=puzzle", "? ? ?".into(), msg!("game-puzzles"), msg!("games-puzzles"), None) }
                { game("mode=analyse", "1A2B".into(), msg!("games-analyse"), msg!("games-analyse-about"), None) }
            </ul>
            <h3>{ say!("games-ways") }</h3>
            <ul>
                { way("host=player", msg!("games-you-hide"), msg!("games-you-hide-about")) }
                { way("host=adversary", msg!("games-adversary"), msg!("games-adversary-about")) }
                { way("strict", msg!("games-strict"), msg!("games-strict-about")) }
            </ul>
            <div class="buttons">
                { button("", say!("past-dailies"), Callback::from(|_| nav::open(Sheet::Calendar))) }
                <a class="button" href="./?mode=bulls&digits=6&repeats">{ say!("preset-mastermind") }</a>
                <button type="button" class="narrow-only" data-sheet="class">{ say!("for-a-class") }</button>
                <a class="button" href="./?mode=results">{ say!("class-results") }</a>
            </div>
        </div>
    }
}

fn href(query: &str) -> String {
    if query.is_empty() {
        "./".to_owned()
    } else {
        format!("./?{query}")
    }
}

/// A round under way is the state most worth knowing.
fn game(query: &str, badge: Html, name: Message, about: Message, state: Option<Message>) -> Html {
    let state = under_way(query).or(state);
    html! {
        <li>
            <a class="game" href={href(query)}>
                <span class="badge" aria-hidden="true">{ badge }</span>
                <b>{ say(&name) }</b>{ " " }
                <small>{ say(&about) }</small>{ " " }
                if let Some(state) = &state {
                    <small class="state">{ say(state) }</small>
                }
            </a>
        </li>
    }
}

fn under_way(query: &str) -> Option<Message> {
    let session = Slot::of(Link::parse(query, clock::today()).ok()?.into()).load(&Storage)?;
    session
        .sitting()
        .is_under_way()
        .then(|| msg!("games-under-way", guesses = session.turns().len()))
}

fn daily_state(dailies: &Dailies) -> Message {
    let streak = dailies.streak.current;
    match dailies.on(clock::today()) {
        Some(daily) if daily.won => msg!("games-daily-won", streak = streak),
        Some(_) => msg!("games-daily-lost"),
        None => msg!("games-daily-open", streak = streak),
    }
}

/// A way to play, with a number or with a code.
fn way(query: &str, name: Message, about: Message) -> Html {
    html! {
        <li class="way">
            <p><b>{ say(&name) }</b>{ " " }<small>{ say(&about) }</small></p>
            <a class="button" href={href(query)} aria-label={words!("games-with-number", way = name.clone())}>{ say!("games-number") }</a>
            <a class="button" href={href(&format!("mode=bulls&{query}"))} aria-label={words!("games-with-code", way = name.clone())}>{ say!("games-code") }</a>
        </li>
    }
}
