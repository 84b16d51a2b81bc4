//! The quiet buttons at the start of the controls: the way out of a round, and before its first guess More ways.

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
    let Phase::Guessing(round) = session.phase() else {
        return Html::default();
    };
    html! {
        <>
            if round.turns().is_empty() && has_more_ways(session) { { more_ways() } }
            if round.host() == Host::Player {
                <Confirm label={msg!("hide-end")} question={msg!("hide-end-question")} refusal={msg!("give-up-no")} confirmed={end} />
            } else {
                { give_up(end) }
            }
        </>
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
