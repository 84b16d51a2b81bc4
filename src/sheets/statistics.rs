use std::cell::{Cell, RefCell};
use std::rc::Rc;

use hunch_formats::export::MAX_BYTES;
use hunch_protocol::{Reply, Request, action};
use hunch_text::{refusal, saving};
use wasm_bindgen_futures::spawn_local;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::Sheet;
use crate::app::Ask;
use crate::browser::{clock, dom, files};
use crate::components::parts::{alert, button, group, status};
use crate::components::report::report;
use crate::jobs::{Ticket, store_grades, submit, use_job};
use crate::outbox;

const PAGE: u32 = 20;

#[derive(Clone, Default)]
struct Ledger {
    /// Counts changes to the history, each of which calls for a new report.
    changes: u32,
    more_pages: u32,
    said: String,
    refusal: Option<String>,
}

enum Entry {
    /// The clerk's reply to an import or an erasure.
    Heard(Reply),
    Graded,
    More,
}

impl Reducible for Ledger {
    type Action = Entry;

    fn reduce(self: Rc<Self>, entry: Entry) -> Rc<Self> {
        let mut ledger = Rc::unwrap_or_clone(self);
        match entry {
            Entry::Heard(Reply::Text(said)) => (ledger.said, ledger.refusal) = (said, None),
            Entry::Heard(Reply::Failed(why) | Reply::Unreachable(why)) => {
                (ledger.said, ledger.refusal) = (String::new(), Some(why))
            }
            Entry::Heard(_) | Entry::Graded => ledger.changes += 1,
            Entry::More => ledger.more_pages += 1,
        }
        Rc::new(ledger)
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub app: Callback<Ask>,
}

#[component]
pub fn Statistics(Props { app }: &Props) -> Html {
    let ledger = use_reducer(Ledger::default);
    let dispatcher = ledger.dispatcher();
    let note = Callback::from(move |entry: Entry| dispatcher.dispatch(entry));
    let request = Request::Statistics {
        today: clock::today().to_string(),
        rounds: PAGE * (ledger.more_pages + 1),
    };
    let tickets = use_mut_ref(Vec::new);
    let work = use_job(
        Some(request),
        ledger.changes,
        grade_missing(tickets, note.clone()),
    );

    let (app, hear) = (app.clone(), note.reform(Entry::Heard));
    let act = Callback::from(
        move |pressed: String| match pressed.strip_prefix(action::REVIEW) {
            Some(record) => app.emit(Ask::Open(Sheet::Review(record.to_owned()))),
            None => note.emit(Entry::More),
        },
    );
    let (exported, imported) = (hear.clone(), hear.clone());
    let buttons = vec![
        button(
            "",
            "Export",
            Callback::from(move |_| export(exported.clone())),
        ),
        html! {
            <label class="button">
                { "Import" }
                <input type="file" accept=".json,application/json" onchange={move |event| import(&event, imported.clone())} />
            </label>
        },
        button(
            "danger",
            "Erase",
            Callback::from(move |_| erase(hear.clone())),
        ),
    ];
    let parts = vec![
        group("div", "buttons", buttons),
        status(&ledger.said),
        alert(ledger.refusal.as_deref()),
        report(&work, usize::MAX, act),
    ];
    group("div", "statistics", parts)
}

/// Has the coach grade the rounds that were left before it could. Closing the sheet drops `tickets`.
fn grade_missing(tickets: Rc<RefCell<Vec<Ticket>>>, note: Callback<Entry>) -> Callback<Reply> {
    Callback::from(move |reply: Reply| {
        let Reply::Ungraded(records) = reply else {
            return;
        };
        let (left, note) = (Cell::new(records.len()), note.clone());
        let hear = store_grades(Callback::from(move |reply: Reply| {
            if matches!(reply, Reply::Text(_)) && left.replace(left.get().saturating_sub(1)) == 1 {
                note.emit(Entry::Graded);
            }
        }));
        let grade = |record: String| {
            submit(
                &Request::Review {
                    record,
                    full: false,
                },
                hear.clone(),
            )
        };
        tickets.replace(records.into_iter().map(grade).collect());
    })
}

fn export(hear: Callback<Reply>) {
    let save = Callback::from(move |reply: Reply| match reply {
        Reply::Text(file) => {
            files::download_json(&format!("hunch-{}.json", clock::today()), &file).unwrap_or(())
        }
        Reply::Failed(_) | Reply::Unreachable(_) => hear.emit(reply),
        _ => {}
    });
    submit(&Request::Export, save).detach();
}

fn import(event: &Event, hear: Callback<Reply>) {
    let input: HtmlInputElement = event.target_unchecked_into();
    let Some(file) = input.files().and_then(|files| files.get(0)) else {
        return;
    };
    // So that choosing the same file again is a change.
    input.set_value("");
    if file.size() > MAX_BYTES as f64 {
        return hear.emit(Reply::Failed(refusal::FILE_TOO_LARGE.to_owned()));
    }
    spawn_local(async move {
        match files::read(&file).await {
            Some(bytes) => submit(&Request::Import(bytes), hear).detach(),
            None => hear.emit(Reply::Failed(refusal::FILE_UNREADABLE.to_owned())),
        }
    });
}

fn erase(hear: Callback<Reply>) {
    if dom::confirm(saving::CONFIRM_ERASING) {
        outbox::erase();
        submit(&Request::Erase, hear).detach();
    }
}
