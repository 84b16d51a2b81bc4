//! The coach's word on a round that has just ended.

use hunch_formats::{Grade, Record};
use hunch_protocol::clerk;
use hunch_protocol::coach::{Reply, Request, Reviewed};
use hunch_text::lessons;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::browser::words::say;
use crate::state::job::{Standing, ask, use_job};
use crate::state::outbox;
use crate::state::session::Play;

/// The review of `record` so far. Its grade goes to the history.
#[hook]
pub fn use_review(record: Option<&Record>, attempt: u32) -> (Option<Reviewed>, Standing) {
    let job = use_job(
        record.map(|record| Request::Review(record.encode())),
        attempt,
    );
    let reviewed = job.latest(|reply| match reply {
        Reply::Reviewed(reviewed) => Some(reviewed.clone()),
        _ => None,
    });
    let id = record.map(|record| record.stamp.id.clone());
    use_effect_with(id.zip(reviewed.as_ref().map(Reviewed::grade)), |graded| {
        if let Some((id, grade)) = graded.clone() {
            spawn_local(regrade(id, grade));
        }
    });
    (reviewed, job.standing)
}

async fn regrade(id: String, grade: Grade) {
    if outbox::deliver().await {
        ask(&clerk::Request::Regrade { id, grade }).await.ok();
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub play: Play,
}

/// Nobody asked for it, so its progress and its failure go unmentioned.
#[component]
pub fn Verdict(Props { play }: &Props) -> Html {
    let record = play.session.record();
    let (reviewed, _) = use_review(record.as_ref(), 0);
    let Some((record, Reviewed { review, lesson, .. })) = record.zip(reviewed) else {
        return Html::default();
    };
    let round = &record.played.round;
    html! {
        <>
            <p class="score">{ say(&lessons::verdict(round, &review)) }</p>
            <p class="lesson">{ lessons::opening(round, &review, &lesson).as_ref().map(say) }</p>
        </>
    }
}
