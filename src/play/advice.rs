//! The hint for a position. The coach starts while the player thinks, and searches at length only when asked.

use hunch_protocol::coach::{Question, Reply, Request};
use hunch_session::Action;
use yew::prelude::*;

use super::lit::Lit;
use crate::browser::words::text;
use crate::state::job::{Job, Standing, use_job};
use crate::state::session::Play;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub play: Play,
    pub presses: u32,
    pub light: Callback<Lit>,
}

fn advice(job: &Job<Request>) -> Option<&hunch_protocol::coach::Advice> {
    job.latest(|reply| match reply {
        Reply::Advice(advice) => Some(advice),
        _ => None,
    })
}

#[component]
pub fn Advice(Props { play, presses, .. }: &Props) -> Html {
    let question = play.session.round().map(Question::from);
    let first = use_job(question.clone().map(Request::Hint), *presses);
    let dig = *presses > 0
        && first.standing == Standing::Done
        && advice(&first).is_some_and(|advice| !advice.exact);
    let deep = use_job(question.filter(|_| dig).map(Request::DeepHint), *presses);
    let best = advice(&deep).or(advice(&first));
    let hinted = play.clone();
    use_effect_with(*presses > 0 && best.is_some(), move |&shown| {
        if shown {
            hinted.offer(Action::Hinted);
        }
    });
    match (presses, best) {
        (0, _) => Html::default(),
        _ if first.standing == Standing::Unreachable => {
            html! { <p class="card" role="alert">{ say!("part-failed") }</p> }
        }
        (_, None) => html! { <p class="card quiet">{ say!("loading") }</p> },
        (1, Some(best)) => {
            html! { <p class="card">{ say!("secrets-possible", count = best.left) }</p> }
        }
        (_, Some(best)) => html! {
            <p class="card">{ say!("best-guess") }{ " " }<output name="best">{ text(best.guess.to_string()) }</output></p>
        },
    }
}
