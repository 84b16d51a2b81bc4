//! The end of a round.

use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::document;
use hunch_formats::{Challenge, Origin, Source};
use hunch_protocol::Request;
use hunch_rules::Status;
use hunch_text::play;
use wasm_bindgen::JsCast;
use yew::prelude::*;

use super::parts::{button, group, line};
use super::report::report;
use crate::app::Ask;
use crate::browser::dom;
use crate::jobs::{store_grades, use_job};
use crate::sheets::Sheet;
use crate::sitting::{Action, Game};

const CONFETTI: usize = 18;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub game: Game,
}

#[component]
pub fn Outcome(Props { game }: &Props) -> Html {
    let record = game.record();
    let stored = record.as_ref().map(|record| record.encode());
    let request = stored.clone().map(|record| Request::Review {
        record,
        full: false,
    });
    let mut verdict = use_job(request, 0, store_grades(Callback::noop()));
    let keyed = game.clone();
    use_effect_with((), move |()| {
        let listener = listen_for_yes_or_no(keyed);
        move || drop(listener)
    });
    let (Some(played), Some(stored)) = (record.map(|record| record.played), stored) else {
        return Html::default();
    };
    // Nobody asked for the verdict, so its progress and its failure go unmentioned.
    (verdict.progress, verdict.failure, verdict.done) = (None, None, true);

    let round = &played.round;
    let secret = round
        .secret()
        .map(|secret| secret.to_string())
        .unwrap_or_default();
    let mut reveal = vec![
        play::reveal(round).into(),
        " ".into(),
        line("b", "", &secret),
    ];
    if let (
        Source::Challenge(Challenge {
            to_beat: Some(score),
            ..
        }),
        0,
        Origin::Challenge,
    ) = (&game.link.source, game.sitting.number, played.origin)
    {
        reveal.push(play::against_friend(round, *score).into());
    }
    let pieces = if round.status() == Status::Won {
        CONFETTI
    } else {
        0
    };
    let buttons = vec![
        button("primary", "Play again", game.on_click(Game::next_round)),
        button("", "Stop", game.on_click(|game| game.act(Action::Stop))),
        button(
            "",
            "Review",
            game.app
                .reform(move |_| Ask::Open(Sheet::Review(stored.clone()))),
        ),
        button(
            "",
            "Share",
            game.app
                .reform(move |_| Ask::Open(Sheet::Share(played.clone()))),
        ),
    ];
    html! {
        <div class="result" role="group" aria-label="Result" aria-describedby="ending" tabindex="-1" data-start="">
            { group("div", "confetti", vec![group("i", "", Vec::new()); pieces]) }
            <div id="ending">
                { group("p", "reveal", reveal) }
                { report(&verdict, 1, Callback::noop()) }
                { line("p", "again", play::PLAY_AGAIN) }
            </div>
            { group("div", "buttons", buttons) }
        </div>
    }
}

fn listen_for_yes_or_no(game: Game) -> EventListener {
    let active = EventListenerOptions::enable_prevent_default();
    EventListener::new_with_options(&document(), "keydown", active, move |event| {
        let key: &KeyboardEvent = event.unchecked_ref();
        let chord = key.ctrl_key() || key.meta_key() || key.alt_key();
        if chord || dom::open_dialog().is_some() || dom::around(event, "input").is_some() {
            return;
        }
        match key.key().as_str() {
            "y" | "Y" => game.next_round(),
            "n" | "N" => game.act(Action::Stop),
            _ => return,
        }
        // Or the letter would land in the next round's field.
        event.prevent_default();
    })
}
