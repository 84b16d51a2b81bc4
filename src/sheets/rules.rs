//! How to play: the game on show first, with a picture, and the others folded under it.

use hunch_formats::{Mode, Source};
use hunch_session::path::Idea;
use hunch_session::{Address, OnShow};
use hunch_text::{Message, msg, names};
use yew::prelude::*;

use crate::browser::words::say;

use crate::play::example::example;
use crate::play::pictures;
use crate::play::tiles::legend;

#[derive(Clone, Copy, PartialEq)]
enum Topic {
    Solo,
    Bulls,
    Daily,
    Duel,
    Match,
    YouHide,
    Adversary,
    Always,
}

const TOPICS: [Topic; 8] = [
    Topic::Solo,
    Topic::Bulls,
    Topic::Daily,
    Topic::Duel,
    Topic::Match,
    Topic::YouHide,
    Topic::Adversary,
    Topic::Always,
];

pub fn view(shown: &OnShow, address: &Address) -> Html {
    let first = topics(shown, address);
    html! {
        <div class="rules">
            for &topic in &first {
                <h3>{ say(&title(topic)) }</h3>
                { explain(topic) }
            }
            for topic in TOPICS.into_iter().filter(|topic| !first.contains(topic)) {
                <details>
                    <summary>{ say(&title(topic)) }</summary>
                    { explain(topic) }
                </details>
            }
        </div>
    }
}

fn topics(shown: &OnShow, address: &Address) -> Vec<Topic> {
    let link = match (shown, shown.slot()) {
        (_, Some(slot)) => slot.link().link.clone(),
        (OnShow::Match(_), _) => return vec![Topic::Match, Topic::Bulls],
        _ if ["puzzle", "analyse"].contains(&address.mode().as_str()) => return vec![Topic::Bulls],
        _ => return vec![Topic::Solo],
    };
    let game = match link.setup.mode {
        Mode::Solo => Topic::Solo,
        Mode::Duel => Topic::Duel,
        Mode::Bulls => Topic::Bulls,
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
        Topic::Bulls => names::game(Mode::Bulls),
        Topic::Duel => names::game(Mode::Duel),
        Topic::Match => msg!("game-match"),
        Topic::Daily => msg!("game-daily"),
        Topic::YouHide => msg!("way-you-hide"),
        Topic::Adversary => msg!("way-adversary"),
        Topic::Always => msg!("rules-always-title"),
    }
}

fn explain(topic: Topic) -> Html {
    match topic {
        Topic::Solo => html! { <><p>{ say!("rules-solo") }</p>{ pictures::idea(Idea::Find) }</> },
        Topic::Duel => html! { <><p>{ say!("rules-duel") }</p>{ pictures::idea(Idea::Find) }</> },
        Topic::Bulls => html! {
            <>
                <p>{ say!("rules-bulls") }</p>
                <div class="codes">{ legend() }{ example(4) }</div>
                <p>{ say!("rules-notes") }</p>
                <p>{ say!("rules-repeats") }</p>
            </>
        },
        Topic::Match => html! { <p>{ say!("rules-match") }</p> },
        Topic::Daily => html! { <p>{ say!("rules-daily") }</p> },
        Topic::YouHide => html! { <p>{ say!("rules-you-hide") }</p> },
        Topic::Adversary => html! { <p>{ say!("rules-adversary") }</p> },
        Topic::Always => html! { <p>{ say!("rules-always") }</p> },
    }
}
