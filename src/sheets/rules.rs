//! How to play: the game on show first, with a picture, and the others folded under it.

use hunch_formats::{AnalyseLink, Mode, Pieces, Source};
use hunch_rules::Board;
use hunch_session::path::Idea;
use hunch_session::{Address, OnShow};
use hunch_text::{Message, msg, names, play};
use yew::prelude::*;

use crate::browser::pieces;
use crate::browser::storage::Storage;
use crate::browser::words::say;

use crate::play::example::example;
use crate::play::pictures;
use crate::play::tiles::legend;

#[derive(Clone, Copy, PartialEq)]
enum Topic {
    Solo,
    Bulls,
    Pegs,
    Daily,
    Duel,
    Match,
    YouHide,
    Adversary,
    Always,
}

const TOPICS: [Topic; 9] = [
    Topic::Solo,
    Topic::Bulls,
    Topic::Pegs,
    Topic::Daily,
    Topic::Duel,
    Topic::Match,
    Topic::YouHide,
    Topic::Adversary,
    Topic::Always,
];

pub fn view(shown: &OnShow, address: &Address) -> Html {
    let first = topics(shown, address);
    let drawn = |topic: Topic| {
        let pieces = if topic == Topic::Pegs {
            Pieces::Pegs
        } else {
            Pieces::Digits
        };
        let board = board_on_show(shown, address).filter(|_| first.contains(&topic));
        let board = board.unwrap_or(pieces.usual_board(Mode::Bulls));
        pieces::with(pieces, || (say(&title(topic)), explain(topic, board)))
    };
    let folded = TOPICS.into_iter().filter(|topic| !first.contains(topic));
    html! {
        <div class="rules">
            for (title, text) in first.iter().copied().map(drawn) { <h3>{ title }</h3>{ text } }
            for (title, text) in folded.map(drawn) { <details><summary>{ title }</summary>{ text }</details> }
        </div>
    }
}

fn board_on_show(shown: &OnShow, address: &Address) -> Option<Board> {
    match shown {
        OnShow::Match(slot) => Some(Board::Codes(slot.link().shape)),
        OnShow::Puzzles(slot, _) => Some(Board::Codes(slot.load(&Storage)?.current()?.shape())),
        OnShow::Other => AnalyseLink::parse(&address.query)
            .ok()?
            .shape()
            .map(Board::Codes),
        _ => Some(shown.slot()?.link().link.setup.settings.board),
    }
}

fn topics(shown: &OnShow, address: &Address) -> Vec<Topic> {
    let codes = if pieces::are_pegs() {
        Topic::Pegs
    } else {
        Topic::Bulls
    };
    let link = match (shown, shown.slot()) {
        (_, Some(slot)) => slot.link().link.clone(),
        (OnShow::Match(_), _) => return vec![Topic::Match, codes],
        _ if ["puzzle", "analyse"].contains(&address.mode().as_str()) => return vec![codes],
        _ => return vec![Topic::Solo],
    };
    let game = match link.setup.mode {
        Mode::Solo => Topic::Solo,
        Mode::Duel => Topic::Duel,
        Mode::Bulls => codes,
    };
    match link.source {
        Source::Daily(_) => vec![game, Topic::Daily],
        Source::Player => vec![Topic::YouHide, game],
        Source::Adversary => vec![Topic::Adversary, game],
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
        Topic::YouHide => msg!("way-you-hide"),
        Topic::Adversary => msg!("way-adversary"),
        Topic::Always => msg!("rules-always-title"),
    }
}

fn explain(topic: Topic, board: Board) -> Html {
    match topic {
        Topic::Solo => html! { <><p>{ say!("rules-solo") }</p>{ pictures::idea(Idea::Find) }</> },
        Topic::Duel => html! { <><p>{ say!("rules-duel") }</p>{ pictures::idea(Idea::Find) }</> },
        Topic::Bulls | Topic::Pegs => codes(board),
        Topic::Match => html! { <p>{ say!("rules-match") }</p> },
        Topic::Daily => html! { <p>{ say!("rules-daily") }</p> },
        Topic::YouHide => html! { <p>{ say!("rules-you-hide") }</p> },
        Topic::Adversary => html! { <p>{ say!("rules-adversary") }</p> },
        Topic::Always => html! { <p>{ say!("rules-always") }</p> },
    }
}

fn codes(board: Board) -> Html {
    let Board::Codes(shape) = board else {
        return Html::default();
    };
    html! {
        <>
            <p>{ say(&play::task(board)) }{ " " }{ say!("rules-bulls") }</p>
            <div class="codes" data-places={shape.length().to_string()} data-pegs={pieces::are_pegs().then_some("")}>
                { legend(Html::default()) }{ example(shape) }
            </div>
            <p>{ if shape.repeats() { say!("rules-matched-once") } else { say!("rules-repeats") } }</p>
            <p>{ say!("rules-notes") }</p>
        </>
    }
}
