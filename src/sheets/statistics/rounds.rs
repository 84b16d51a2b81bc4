//! The past rounds, each of which opens its review.

use hunch_formats::{Drawn, Record};
use hunch_protocol::clerk::{Listed, Report};
use hunch_text::history;
use yew::prelude::*;

use crate::browser::pieces;
use crate::browser::words::say;
use crate::nav::{self, Sheet};
use crate::widgets::button::button;

pub fn view(report: &Report, more: Callback<MouseEvent>) -> Html {
    html! {
        <>
            <h3>{ say!("stats-past-rounds") }</h3>
            <ul class="rounds">{ for report.rounds.iter().map(|past| pieces::with(past.summary.pieces, || round(past))) }</ul>
            if report.rounds.len() < report.total as usize {
                { button("", say!("stats-more"), more) }
            }
        </>
    }
}

fn round(Listed { summary, record }: &Listed) -> Html {
    let (record, pieces) = (record.clone(), summary.pieces);
    let onclick = move |_| {
        if let Ok(record) = Record::decode(&record) {
            nav::open(Sheet::PastRound(Drawn {
                plain: record.into(),
                pieces,
            }));
        }
    };
    html! {
        <li key={summary.stamp.id.as_str()}>
            <button type="button" {onclick}>
                <b>{ say(&history::round(summary)) }</b>{ " " }
                <small>for detail in &history::details(summary) { { say(detail) }{ " " } }</small>
            </button>
        </li>
    }
}
