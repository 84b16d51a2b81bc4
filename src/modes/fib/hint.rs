//! The first press says why, and the second gives the guess. The search is quick enough to need no worker.

use hunch_session::fib::{FibAction, OneFib};
use hunch_text::fib;
use yew::prelude::*;

use crate::browser::words::{say, text};
use crate::play::card::card;
use crate::play::coaching::{Hint, hint_button};
use crate::state::game::Play;

/// A hint lasts for one position.
#[hook]
pub fn use_hint(play: &Play<OneFib>) -> Hint {
    let (game, round) = (&play.game, play.game.round());
    let position = (game.number(), round.turns().len());
    let pressed = use_state(|| (position, 0));
    let presses = if pressed.0 == position { pressed.1 } else { 0 };
    // Typing draws the card again, and must not search again.
    let advice = use_memo((presses > 0).then(|| round.clone()), |asked| {
        asked.as_ref().and_then(|_| game.advice())
    });
    if !game.link().hints || game.is_over() {
        return Hint::default();
    }
    let (closer, hinted) = (pressed.setter(), play.clone());
    let close = Callback::from(move |()| closer.set((position, 0)));
    let press = Callback::from(move |_| {
        hinted.offer(FibAction::Hinted);
        pressed.set((position, presses + 1));
    });
    let panel = match *advice {
        None => Html::default(),
        Some(advice) if presses == 1 => {
            let (title, reason) = fib::reason(&round.position(), advice);
            card(
                say(&title),
                html! { <output name="reason" aria-live="off">{ say(&reason) }</output> },
                &close,
            )
        }
        Some(advice) => {
            let title = html! {
                <>{ say!("best-guess") }{ " " }<output name="best" aria-live="off" data-exact="" translate="no">{ text(advice.guess.to_string()) }</output></>
            };
            card(
                title,
                html! { <p>{ say(&fib::why_best(round, advice)) }</p> },
                &close,
            )
        }
    };
    Hint {
        button: hint_button(presses == 1, press),
        panel,
        lit: None,
    }
}
