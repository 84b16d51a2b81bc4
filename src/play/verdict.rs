//! The coach's line on a round that has just ended.

use hunch_protocol::clerk;
use hunch_protocol::coach::{Reply, Request};
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::state::job::{ask, use_job};
use crate::state::outbox;
use crate::state::session::Play;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub play: Play,
}

/// Nobody asked for it, so its progress and its failure go unmentioned.
#[component]
pub fn Verdict(Props { play }: &Props) -> Html {
    let record = play.session.record();
    let job = use_job(
        record
            .as_ref()
            .map(|record| Request::Grade(record.encode())),
        0,
    );
    let grade = job.latest(|reply| match reply {
        Reply::Graded(grade) => Some(*grade),
        _ => None,
    });
    let id = record
        .filter(|_| !play.session.is_second_try())
        .map(|record| record.stamp.id);
    use_effect_with(id.zip(grade), |graded| {
        if let Some((id, grade)) = graded.clone() {
            spawn_local(async move {
                if outbox::deliver().await {
                    ask(&clerk::Request::Regrade { id, grade }).await.ok();
                }
            });
        }
    });
    grade
        .map(|grade| say!("verdict", guesses = grade.perfect, skill = grade.skill))
        .unwrap_or_default()
}
