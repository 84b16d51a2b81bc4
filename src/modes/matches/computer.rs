//! The computer's turns. Like the coach that it asks, this is downloaded after the first screen.

use std::rc::Rc;

use hunch_formats::together::Against;
use hunch_protocol::coach::{Reply, Request, Strength};
use hunch_session::Refusal;
use hunch_session::together::{Match, MatchAction, MatchPhase};
use yew::prelude::*;

use crate::state::job::{Standing, use_job};
use crate::state::matches::MatchPlay;
use crate::widgets::late::{Need, unavailable};

part!(RIVAL as rival: fn(Props) -> Html = |props| html! { <Computer ..props /> }, words []);

#[derive(Clone, PartialEq, Properties)]
struct Props {
    game: Rc<Match>,
    act: Callback<MatchAction, Result<(), Refusal>>,
}

/// Shows nothing, unless the computer is being waited for and has not been loaded.
pub fn computer(MatchPlay { game, act }: &MatchPlay) -> Html {
    let need = match (game.link().against, game.phase()) {
        (Against::Friend, _) => return Html::default(),
        (_, MatchPhase::Thinking) => Need::Asked(1),
        _ => Need::Unasked,
    };
    let (game, act) = (game.clone(), act.clone());
    RIVAL.view(Props { game, act }, need)
}

/// The coach is sent the computer's answers, and never the code that it is looking for.
#[component]
fn Computer(Props { game, act }: &Props) -> Html {
    let attempt = use_state(|| 0);
    let strength = match game.link().against {
        Against::Easy => Strength::Easy,
        Against::Expert => Strength::Expert,
        _ => Strength::Steady,
    };
    let thinker = game
        .side(1)
        .filter(|_| game.phase() == MatchPhase::Thinking);
    let request =
        thinker.map(|side| Request::Rival(strength, game.link().shape, side.turns().to_vec()));
    let job = use_job(request.clone(), *attempt);
    let guess = job.latest(|reply| match reply {
        Reply::Rival(guess) => Some(*guess),
        _ => None,
    });
    let act = act.clone();
    use_effect_with((request, guess), move |&(_, guess)| {
        if let Some(guess) = guess {
            act.emit(MatchAction::Computed(guess)).ok();
        }
    });
    match job.standing {
        Standing::Unreachable => unavailable(Callback::from(move |_| attempt.set(*attempt + 1))),
        _ => Html::default(),
    }
}
