//! Asks the coach for a puzzle. It is a part of its own, since a shared puzzle does without it.

use hunch_formats::clues::Clue;
use hunch_protocol::coach::{Reply, Request};
use yew::prelude::*;

use crate::state::job::{Standing, use_job};
use crate::widgets::late::unavailable;

part!(pub DEALER as dealer: fn(Order) -> Html = |order| html! { <Dealer ..order /> }, words []);

#[derive(Clone, PartialEq, Properties)]
pub struct Order {
    pub level: u8,
    pub seed: u32,
    /// Whether the player has no puzzle until this one comes.
    pub is_awaited: bool,
    pub dealt: Callback<Vec<Clue>>,
}

#[component]
fn Dealer(order: &Order) -> Html {
    let attempt = use_state(|| 0);
    let job = use_job(Some(Request::Deal(order.level, order.seed)), *attempt);
    let dealt = order.dealt.clone();
    use_effect_with(job.replies.last().cloned(), move |reply| {
        if let Some(Reply::Puzzle(turns)) = reply {
            dealt.emit(turns.iter().copied().filter_map(Clue::of).collect());
        }
    });
    match job.standing {
        _ if !order.is_awaited => Html::default(),
        Standing::Unreachable => unavailable(Callback::from(move |_| attempt.set(*attempt + 1))),
        _ => html! { <p class="late quiet">{ say!("loading") }</p> },
    }
}
