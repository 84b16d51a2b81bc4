//! Has the coach grade the rounds that were left before it could.

use std::cell::Cell;
use std::rc::Rc;

use hunch_formats::Summary;
use hunch_protocol::Failure;
use hunch_protocol::clerk::{Overview, Regrade, Survey};
use hunch_protocol::coach::GradeRound;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::history::{self, use_history};
use super::job::ask;
use crate::browser::clock;

/// How the player stands, which follows as old wins get their grades.
#[hook]
pub fn use_overview() -> Option<Result<Rc<Overview>, Failure>> {
    let answer = use_history(Survey(clock::today()));
    let known = answer.as_ref().and_then(|answer| answer.as_ref().ok());
    use_grading(
        known
            .map(|known| known.ungraded.clone())
            .unwrap_or_default(),
    );
    answer
}

/// Stops when its screen goes. The refresh at the end brings the next `records`.
#[hook]
pub fn use_grading(records: Vec<String>) {
    use_effect_with(records, |records| {
        let is_wanted = Rc::new(Cell::new(true));
        let (records, wanted) = (records.clone(), is_wanted.clone());
        spawn_local(async move {
            let mut changed = false;
            for record in records.into_iter().take_while(|_| wanted.get()) {
                changed |= grade(record).await.is_some();
            }
            if changed && wanted.get() {
                history::refresh();
            }
        });
        move || is_wanted.set(false)
    });
}

async fn grade(record: String) -> Option<()> {
    let id = Summary::decode(&record).ok()?.stamp.id;
    let grade = ask(GradeRound(record)).await.ok()?;
    ask(Regrade(id, grade)).await.ok()
}
