//! The past rounds, each of which opens its review.

use hunch_formats::Record;
use hunch_protocol::clerk::{Listed, Report};
use hunch_text::history;
use yew::prelude::*;

use crate::browser::pieces::drawn_with;
use crate::browser::words::say;
use crate::nav::{self, Sheet};
use crate::widgets::button::button;

pub fn view(report: &Report, shown: usize, more: Callback<MouseEvent>) -> Html {
    html! {
        <>
            <h3>{ say!("stats-past-rounds") }</h3>
            <ul class="stack tight rounds">{ for report.rounds.iter().take(shown).map(round) }</ul>
            if shown < report.total as usize {
                { button("", say!("stats-more"), more) }
            }
        </>
    }
}

fn round(Listed { summary, record }: &Listed) -> Html {
    let record = record.clone();
    let onclick = move |_| {
        if let Ok(record) = Record::decode(&record) {
            nav::open(Sheet::PastRound(record.into()));
        }
    };
    html! {
        <li key={summary.stamp.id.as_str()}>
            <button type="button" class="way-on" {onclick}>
                <b>{ drawn_with(summary.pieces, say(&history::round(summary))) }</b>{ " " }
                <small class="dotted caption">for detail in &history::details(summary) { { say(detail) }{ " " } }</small>
            </button>
        </li>
    }
}
