//! How to play: the game on show first, with a picture, and the others folded under it.

use hunch_formats::{Mode, Pieces, Setup, Source, clues};
use hunch_rules::{Board, Shape};
use hunch_session::Route;
use hunch_session::saves::{AnyGame, Saved};
use hunch_text::{Message, msg, names, play};
use yew::prelude::*;

use crate::browser::pieces::{drawn_with, pegs_flag};
use crate::browser::storage::Storage;
use crate::browser::words::say;
use crate::play::example::example;
use crate::play::pictures;
use crate::widgets::board::small_board;

#[derive(Clone, Copy, PartialEq)]
enum Topic {
    Solo,
    Bulls,
    Pegs,
    Fib,
    Daily,
    Lock,
    Climb,
    Duel,
    Match,
    YouHide,
    Adversary,
    Always,
}

const TOPICS: [Topic; 12] = [
    Topic::Solo,
    Topic::Bulls,
    Topic::Pegs,
    Topic::Fib,
    Topic::Daily,
    Topic::Lock,
    Topic::Climb,
    Topic::Duel,
    Topic::Match,
    Topic::YouHide,
    Topic::Adversary,
    Topic::Always,
];

pub fn view(route: &Route) -> Html {
    // A reply's address does not say its game outright.
    let setup = route
        .setup()
        .or_else(|| Some(Saved::at(route, &Storage)?.session()?.link().setup));
    let (first, shown) = (topics(route, setup), board_on_show(route, setup));
    let drawn = |topic: Topic| {
        let pieces = if topic == Topic::Pegs {
            Pieces::Pegs
        } else {
            Pieces::Digits
        };
        let board = shown.filter(|_| first.contains(&topic));
        let board = board.unwrap_or(pieces.usual_board(Mode::Bulls));
        (
            drawn_with(pieces, say(&title(topic))),
            drawn_with(pieces, explain(topic, board, pieces)),
        )
    };
    let folded = TOPICS.into_iter().filter(|topic| !first.contains(topic));
    html! {
        <div class="rules">
            for (title, text) in first.iter().copied().map(drawn) { <h3>{ title }</h3>{ text } }
            for (title, text) in folded.map(drawn) { <details><summary>{ title }</summary>{ text }</details> }
        </div>
    }
}

fn board_on_show(route: &Route, setup: Option<Setup>) -> Option<Board> {
    match (route, Saved::at(route, &Storage).map(|saved| saved.game)) {
        (_, Some(AnyGame::Lock(lock))) => Some(Board::Codes(lock.puzzle().shape())),
        (_, Some(AnyGame::Climb(climb))) => Some(Board::Codes(climb.current()?.shape())),
        (_, Some(AnyGame::Puzzles(puzzles))) => Some(Board::Codes(puzzles.current()?.shape())),
        (Route::Analyse(link), _) => {
            let length = clues::parse(&link.clues).ok()?[0].guess.length();
            Some(Board::Codes(
                Shape::new(length, link.digits, link.repeats).ok()?,
            ))
        }
        _ => Some(setup?.settings.board),
    }
}

fn topics(route: &Route, setup: Option<Setup>) -> Vec<Topic> {
    let codes = if route.pieces() == Pieces::Pegs {
        Topic::Pegs
    } else {
        Topic::Bulls
    };
    let game = match setup.map_or(Mode::Solo, |setup| setup.mode) {
        Mode::Solo => Topic::Solo,
        Mode::Duel => Topic::Duel,
        Mode::Bulls => codes,
    };
    match (route, route.link().map(|link| &link.source)) {
        (Route::Lock(_), _) => vec![Topic::Lock, codes],
        (Route::Fib(_), _) => vec![Topic::Fib],
        (Route::Climb, _) => vec![Topic::Climb, codes],
        (Route::Match(_), _) => vec![Topic::Match, codes],
        (Route::Puzzle(_) | Route::Analyse(_), _) => vec![codes],
        (_, Some(Source::Daily(_))) => vec![game, Topic::Daily],
        (_, Some(Source::Player)) => vec![Topic::YouHide, game],
        (_, Some(Source::Adversary)) => vec![Topic::Adversary, game],
        _ => vec![game],
    }
}

fn title(topic: Topic) -> Message {
    match topic {
        Topic::Solo => names::game(Mode::Solo),
        Topic::Bulls | Topic::Pegs => names::game(Mode::Bulls),
        Topic::Duel => names::game(Mode::Duel),
        Topic::Match => msg!("game-match"),
        Topic::Daily => msg!("game-daily"),
        Topic::Lock => msg!("lock-todays"),
        Topic::Fib => msg!("game-fib"),
        Topic::Climb => msg!("game-climb"),
        Topic::YouHide => msg!("way-you-hide"),
        Topic::Adversary => msg!("way-adversary"),
        Topic::Always => msg!("rules-always-title"),
    }
}

fn explain(topic: Topic, board: Board, pieces: Pieces) -> Html {
    match topic {
        Topic::Solo => html! { <><p>{ say!("rules-solo") }</p>{ pictures::number_example() }</> },
        Topic::Duel => html! { <><p>{ say!("rules-duel") }</p>{ pictures::number_example() }</> },
        Topic::Bulls | Topic::Pegs => codes(board, pieces),
        Topic::Match => html! { <p>{ say!("rules-match") }</p> },
        Topic::Daily => html! { <p>{ say!("rules-daily") }</p> },
        Topic::Lock => html! { <p>{ say!("rules-lock") }</p> },
        Topic::Fib => {
            html! { <><p>{ say!("rules-fib") }</p><p>{ say!("fib-about-square") }{ " " }{ say!("fib-about-out") }</p></> }
        }
        Topic::Climb => html! { <p>{ say!("rules-climb") }</p> },
        Topic::YouHide => html! { <p>{ say!("rules-you-hide") }</p> },
        Topic::Adversary => html! { <p>{ say!("rules-adversary") }</p> },
        Topic::Always => html! { <p>{ say!("rules-always") }</p> },
    }
}

fn codes(board: Board, pieces: Pieces) -> Html {
    let Board::Codes(shape) = board else {
        return Html::default();
    };
    html! {
        <>
            <p>{ say(&play::task(board)) }{ " " }{ say!("rules-bulls") }</p>
            { small_board(html! { <div class="codes" data-places={shape.length().to_string()} data-pegs={pegs_flag(pieces)}>{ example(shape) }</div> }) }
            <p>{ if shape.repeats() { say!("rules-matched-once") } else { say!("rules-repeats") } }</p>
            <p>{ say!("rules-notes") }</p>
        </>
    }
}
