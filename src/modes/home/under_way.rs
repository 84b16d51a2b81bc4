//! The games that can be continued, the latest first.

use hunch_session::Session;
use hunch_session::saves::{self, AnyGame, Saved};
use hunch_text::{Message, locks, matches, msg, names};
use yew::prelude::*;

use crate::browser::pieces::drawn_with;
use crate::browser::storage::Storage;
use crate::browser::words::{say, words_in};
use crate::browser::{clock, dom};
use crate::widgets::button::{button, dismiss};

/// The rest are folded away.
const SHOWN: usize = 2;

#[component]
pub fn UnderWay() -> Html {
    let (games, redraw) = (
        saves::under_way(&Storage, clock::today()),
        use_force_update(),
    );
    let unfolded = use_state(|| false);
    // The button goes, and must not take the focus with it.
    use_effect_with(*unfolded, |&unfolded| {
        if unfolded {
            dom::focus(&format!(".under-way li:nth-child({}) a", SHOWN + 1));
        }
    });
    let shown = if *unfolded { games.len() } else { SHOWN };
    let row = |(index, game): (usize, &Saved)| {
        let ((name, details), pieces) = (describe(game), game.route.pieces());
        let (store, redraw) = (game.store.clone(), redraw.clone());
        let onclick = move |_| {
            store.put_away(&mut Storage);
            dom::focus(".home");
            redraw.force_update();
        };
        let row = html! {
            <li hidden={index >= shown}>
                <a class="way-on" href={format!("./?{}", game.address(&Storage))}>
                    <b>{ say(&name) }</b>{ " " }
                    <small class="dotted caption">for detail in &details { { say(detail) }{ " " } }</small>
                </a>
                { dismiss(words_in(pieces, &msg!("home-put-away", game = name.clone())), Callback::from(onclick)) }
            </li>
        };
        drawn_with(pieces, row)
    };
    html! {
        if !games.is_empty() {
            <div class="under-way spread wrap">
                <h2 class="quiet">{ say!("home-under-way") }</h2>
                if games.len() > shown {
                    { button("compact", say!("home-more-games", count = games.len() - shown), Callback::from(move |_| unfolded.set(true))) }
                }
                <ul class="stack tight across" aria-label={words!("home-under-way")}>{ for games.iter().enumerate().map(row) }</ul>
            </div>
        }
    }
}

fn rounds(session: &Session) -> (Message, Vec<Message>) {
    let (setup, guesses) = (session.link().setup, session.turns().len());
    let mut details = vec![msg!("guesses-used", guesses = guesses)];
    details.extend(names::marks_in_play(session));
    let board = setup.settings.board;
    details.extend((board != setup.pieces.usual_board(setup.mode)).then(|| names::secrets(board)));
    (names::screen(session), details)
}

fn describe(saved: &Saved) -> (Message, Vec<Message>) {
    if let Some((friend, session)) = saved.waiting_friend(&Storage).zip(saved.session()) {
        return hunch_text::friends::under_way(&friend, session);
    }
    match &saved.game {
        AnyGame::Rounds(_) | AnyGame::Duel(_) | AnyGame::YouHide(_) => saved
            .session()
            .map_or((msg!("game-duel"), Vec::new()), |it| rounds(it)),
        AnyGame::Class(run) => {
            let due = match (run.finished(), &run.session) {
                (None, Some(session)) => msg!(
                    "home-class-round",
                    number = session.number() + 1,
                    rounds = run.class.rounds()
                ),
                _ => msg!("home-class-due"),
            };
            (
                msg!(
                    "home-class",
                    game = names::game(run.class.link().setup.mode)
                ),
                vec![due],
            )
        }
        AnyGame::Fib(game) => hunch_text::fib::under_way(game),
        AnyGame::Match(game) => (
            msg!("game-match"),
            vec![matches::score(game), matches::opponent(game.link().against)],
        ),
        AnyGame::Lock(lock) => (
            locks::title(lock.day()),
            Vec::from_iter(lock.puzzle().attempt().level.map(locks::level)),
        ),
        AnyGame::Climb(run) => (
            msg!("game-climb"),
            vec![msg!("climb-score", locks = run.opened()), locks::lives(run)],
        ),
        AnyGame::Puzzles(puzzles) => {
            let level = puzzles.current().and_then(|puzzle| puzzle.attempt().level);
            let level = level.map_or(msg!("puzzle-level-shared"), |level| {
                msg!("puzzle-level-number", level = level)
            });
            (msg!("game-puzzles"), vec![level])
        }
    }
}
