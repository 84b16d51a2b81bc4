//! Has the coach grade the rounds that were left before it could.

use std::cell::Cell;
use std::rc::Rc;

use hunch_formats::Summary;
use hunch_protocol::clerk::Regrade;
use hunch_protocol::coach::GradeRound;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::state::history;
use crate::state::job::ask;

/// Stops when the sheet closes. The refresh at the end brings the next `records`.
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
