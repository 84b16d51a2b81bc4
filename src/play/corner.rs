//! The quiet button beside the prompt, where no second tap on the keypad can land.

use hunch_rules::Host;
use hunch_session::{Action, Phase};
use hunch_text::msg;
use yew::prelude::*;

use crate::state::game::Play;
use crate::widgets::button::{button, key_button};
use crate::widgets::confirm::Confirm;

pub fn corner(play: &Play) -> Html {
    match play.game.phase() {
        Phase::Guessing(round) if round.host() == Host::Player => {
            button("plain", say!("hide-end"), play.on_click(Action::GiveUp))
        }
        Phase::Guessing(_) => give_up(play.on_click(Action::GiveUp)),
        Phase::Over(_) if !play.game.is_last_round() => stop(play.on_click(Action::Stop)),
        _ => Html::default(),
    }
}

pub fn give_up(confirmed: Callback<MouseEvent>) -> Html {
    html! { <Confirm label={msg!("give-up")} question={msg!("give-up-question")} refusal={msg!("give-up-no")} {confirmed} /> }
}

pub fn stop(onclick: Callback<MouseEvent>) -> Html {
    key_button("plain", "n", say!("stop"), onclick)
}
