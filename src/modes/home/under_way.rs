//! The games that can be continued, the latest first.

use hunch_formats::Pieces;
use hunch_session::saves::{self, Saved};
use hunch_text::{Message, matches, msg, names};
use yew::prelude::*;

use crate::browser::storage::Storage;
use crate::browser::words::say;
use crate::browser::{clock, dom, pieces};
use crate::widgets::button::button;

/// The rest are folded away.
const SHOWN: usize = 2;

#[component]
pub fn UnderWay() -> Html {
    let games = use_memo((), |()| saves::under_way(&Storage, clock::today()));
    let unfolded = use_state(|| false);
    // The button goes, and must not take the focus with it.
    use_effect_with(*unfolded, |&unfolded| {
        if unfolded {
            dom::focus(&format!(".under-way li:nth-child({}) a", SHOWN + 1));
        }
    });
    let shown = if *unfolded { games.len() } else { SHOWN };
    let row = |(index, game): (usize, &saves::UnderWay)| {
        let (name, details) = match (&game.friend, &game.game) {
            (Some(friend), Saved::Rounds(session)) => {
                hunch_text::friends::under_way(friend, session)
            }
            (_, game) => describe(game),
        };
        html! {
            <li hidden={index >= shown}>
                <a class="way-on" href={format!("./?{}", game.query)}>
                    <b>{ say(&name) }</b>{ " " }
                    <small>for detail in &details { { say(detail) }{ " " } }</small>
                </a>
            </li>
        }
    };
    html! {
        if !games.is_empty() {
            <div class="under-way">
                <h2>{ say!("home-under-way") }</h2>
                if games.len() > shown {
                    { button("plain", say!("home-more-games", count = games.len() - shown), Callback::from(move |_| unfolded.set(true))) }
                }
                <ul aria-label={words!("home-under-way")}>{ for games.iter().enumerate().map(|listed| pieces::with(Pieces::of(&listed.1.query), || row(listed))) }</ul>
            </div>
        }
    }
}

fn describe(game: &Saved) -> (Message, Vec<Message>) {
    match game {
        Saved::Rounds(session) => {
            let (setup, guesses) = (session.link().setup, session.turns().len());
            let mut details = vec![msg!("guesses-used", guesses = guesses)];
            details.extend(names::marks_in_play(session));
            let board = setup.settings.board;
            details.extend(
                (board != pieces::shown().usual_board(setup.mode)).then(|| names::secrets(board)),
            );
            (names::screen(session), details)
        }
        Saved::Match(game) => (
            msg!("game-match"),
            vec![matches::score(game), matches::opponent(game.link().against)],
        ),
        Saved::Puzzles(puzzles) => {
            let level = puzzles.current().and_then(|puzzle| puzzle.attempt().level);
            let level = level.map_or(msg!("puzzle-level-shared"), |level| {
                msg!("puzzle-level-number", level = level)
            });
            (msg!("game-puzzles"), vec![level])
        }
    }
}
