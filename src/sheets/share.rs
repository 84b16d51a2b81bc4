//! A finished round as text, with a link that sets the same puzzle.

use std::rc::Rc;

use hunch_formats::Source;
use hunch_protocol::coach::GradeRound;
use hunch_session::together::{friends, remembered_name};
use hunch_session::{Route, Session};
use hunch_text::{share, win};
use yew::prelude::*;

use crate::browser::address;

use crate::browser::storage::Storage;
use crate::browser::words::words_in;
use crate::state::job::{Work, use_job};
use crate::widgets::sending::Sending;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub session: Rc<Session>,
}

#[component]
pub fn Share(Props { session }: &Props) -> Html {
    // The stars go with it, so it waits for the grade unless there can be none.
    let record = session
        .record()
        .filter(|record| win::is_own(&record.played));
    let job = use_job(record.as_ref().map(|record| GradeRound(record.encode())), 0);
    let is_grading = record.is_some() && matches!(job.work, Work::Busy | Work::Progress(_));
    let stars = record
        .zip(job.reply)
        .and_then(|(record, grade)| win::stars(&record.played, grade));
    let shared = use_memo((session.clone(), stars), |(session, stars)| {
        let (played, link) = (session.played(), session.link_to_share());
        if matches!(link.source, Source::Challenge(_)) {
            friends::keep_own_board(&link, Some(played), &mut Storage);
        }
        let items = share::heading(session)
            .iter()
            .map(|item| words_in(played.pieces, item))
            .chain(stars.map(share::stars))
            .collect::<Vec<_>>();
        Some((
            items.join(" · ") + &share::symbols(&played.round, played.pieces),
            address::with_query(
                &match Route::of(link) {
                    Route::Challenge(link, _) => Route::Challenge(link, remembered_name(&Storage)),
                    route => route,
                }
                .to_string(),
            ),
        ))
    });
    html! {
        if is_grading {
            <p class="late quiet">{ say!("loading") }</p>
        } else if let Some((text, address)) = (*shared).clone() {
            <Sending {text} {address} at_once=true />
        }
    }
}
