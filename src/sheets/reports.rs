//! The sheets that are one report from a worker.

use hunch_formats::Played;
use hunch_protocol::{Request, action};
use web_sys::Element;
use yew::prelude::*;

use crate::app::Ask;
use crate::browser::dom;
use crate::components::parts::{button, group};
use crate::components::report::report;
use crate::jobs::{store_grades, use_job};
use crate::route::Route;

#[derive(PartialEq, Properties)]
struct Props {
    request: Request,
    act: Callback<String>,
}

#[component]
fn Requested(Props { request, act }: &Props) -> Html {
    let work = use_job(Some(request.clone()), 0, store_grades(Callback::noop()));
    report(&work, usize::MAX, act.clone())
}

fn requested(request: Request, act: Callback<String>) -> Html {
    html! { <Requested {request} {act} /> }
}

pub fn review(record: String, app: Callback<Ask>) -> Html {
    let request = Request::Review {
        record: record.clone(),
        full: true,
    };
    let retry = move |pressed: String| {
        let index = pressed.strip_prefix(action::RETRY)?.parse().ok()?;
        Route::prepare_retry(&Played::decode(&record).ok()?, index)
    };
    let act = Callback::from(move |pressed: String| {
        if let Some(query) = retry(pressed) {
            app.emit(Ask::Go(query));
        }
    });
    requested(request, act)
}

pub fn class(address: String) -> Html {
    // The address bar can hold the secret.
    let fill_screen = Callback::from(|_| {
        drop(dom::find::<Element>("[data-poster] .report").map(|code| code.request_fullscreen()))
    });
    let code = requested(Request::QrCode(address), Callback::noop());
    group(
        "div",
        "code",
        vec![code, button("", "Full screen", fill_screen)],
    )
}
