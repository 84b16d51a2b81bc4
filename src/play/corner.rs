//! The quiet button at the start of the controls: More ways before a round, and the way out of one.

use hunch_rules::Host;
use hunch_session::{Action, Phase, Session};
use hunch_text::msg;
use yew::prelude::*;

use crate::nav::{self, Sheet};
use crate::state::game::Play;
use crate::widgets::button::button;
use crate::widgets::confirm::Confirm;

pub fn corner(play: &Play) -> Html {
    let (session, end) = (&play.game, play.on_click(Action::GiveUp));
    match session.phase() {
        Phase::Over(_) | Phase::Stopped(_) => Html::default(),
        _ if session.turns().is_empty() && has_more_ways(session) => more_ways(),
        Phase::Guessing(round) if round.host() == Host::Player => {
            html! { <Confirm label={msg!("hide-end")} question={msg!("hide-end-question")} refusal={msg!("give-up-no")} confirmed={end} /> }
        }
        Phase::Guessing(_) => give_up(end),
    }
}

/// The game of a daily, a challenge or a class is fixed.
pub fn has_more_ways(session: &Session) -> bool {
    session.daily().is_none() && !session.is_in_run() && session.rounds().is_none()
}

pub fn more_ways() -> Html {
    let open = Callback::from(|_| nav::open(Sheet::Custom));
    button("plain", say!("more-ways"), open)
}

pub fn give_up(confirmed: Callback<MouseEvent>) -> Html {
    html! { <Confirm label={msg!("give-up")} question={msg!("give-up-question")} refusal={msg!("give-up-no")} {confirmed} /> }
}
