//! The coach's word on a round that has just ended.

use hunch_formats::{Grade, Record};
use hunch_protocol::clerk::Regrade;
use hunch_protocol::coach::{ReviewRound, Reviewed};
use hunch_text::win;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::stars::stars;
use crate::browser::words::say;
use crate::state::game::Play;
use crate::state::job::{Work, ask, use_job};
use crate::state::{history, outbox};

/// The review of `record` so far. Its grade goes to the history.
#[hook]
pub fn use_review(record: Option<&Record>, attempt: u32) -> (Option<Reviewed>, Work) {
    let job = use_job(record.map(|record| ReviewRound(record.encode())), attempt);
    let reviewed = job.reply;
    let id = record.map(|record| record.stamp.id.clone());
    use_effect_with(id.zip(reviewed.as_ref().map(Reviewed::grade)), |graded| {
        if let Some((id, grade)) = graded.clone() {
            spawn_local(regrade(id, grade));
        }
    });
    (reviewed, job.work)
}

async fn regrade(id: String, grade: Grade) {
    // A step may have waited for these stars.
    if outbox::deliver().await && ask(Regrade(id, grade)).await.is_ok() {
        history::refresh();
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub play: Play,
}

/// Nobody asked for it, so its progress and its failure go unmentioned.
#[component]
pub fn Verdict(Props { play }: &Props) -> Html {
    let record = play.game.record();
    let (reviewed, _) = use_review(record.as_ref(), 0);
    let Some((Record { played, .. }, reviewed)) = record.zip(reviewed) else {
        return Html::default();
    };
    let earned = win::stars(&played, reviewed.grade());
    // After a loss, the one sentence is the secret.
    let sentence = earned.and_then(|_| win::sentence(&played, &reviewed));
    html! { <>{ earned.map(stars) }<p class="lesson">{ sentence.as_ref().map(say) }</p></> }
}
