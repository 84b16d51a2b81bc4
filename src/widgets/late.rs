//! Draws from a part of the download that may not have come yet.

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use gloo::utils::window;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::button::button;
use crate::browser::failure::{self, Cause};
use crate::browser::parts::{Download, Part};
use crate::browser::{keys, worker};

/// Long enough for the screen to be painted and to take input first.
const REST_MILLIS: u32 = 100;

/// How badly a view is wanted.
#[derive(Clone, Copy, PartialEq)]
pub enum Need {
    /// Nobody has asked for it, so it comes a little later and fails in silence.
    Unasked,
    /// It has been asked for this many times. Each time, a failed download is tried again.
    Asked(u32),
}

impl<Input: Clone + 'static> Part<fn(Input) -> Html> {
    pub fn view(&'static self, input: Input, need: Need) -> Html {
        let draw = Callback::from(move |()| {
            self.get()
                .map(|view| view(input.clone()))
                .unwrap_or_default()
        });
        html! { <Late part={Source(self)} {draw} {need} /> }
    }
}

#[derive(Clone, Copy)]
struct Source(&'static dyn Download);

impl PartialEq for Source {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::addr_eq(self.0, other.0)
    }
}

#[derive(PartialEq, Properties)]
struct Props {
    part: Source,
    draw: Callback<(), Html>,
    need: Need,
}

#[component]
fn Late(Props { part, draw, need }: &Props) -> Html {
    let failed = use_state(|| false);
    let (outcome, Source(download)) = (failed.setter(), *part);
    let load = Callback::from(move |()| {
        let outcome = outcome.clone();
        spawn_local(async move {
            outcome.set(download.load().await.is_err());
            if !download.is_loaded() {
                keys::release();
            }
        });
    });
    let again = load.reform(drop);
    // Not asked again in the effect: a part that came in between would never be drawn.
    let is_drawn = download.is_loaded();
    use_effect_with((*part, *need), move |&(_, need)| {
        let waiting = (!is_drawn).then(|| {
            let (first, rest) = (
                load.clone(),
                if need == Need::Unasked {
                    REST_MILLIS
                } else {
                    0
                },
            );
            (
                Timeout::new(rest, move || first.emit(())),
                EventListener::new(&window(), "online", move |_| load.emit(())),
            )
        });
        move || drop(waiting)
    });
    match need {
        _ if is_drawn => draw.emit(()),
        Need::Unasked => Html::default(),
        Need::Asked(_) if *failed => notice(again, false),
        Need::Asked(_) => html! { <p class="late quiet">{ say!("loading") }</p> },
    }
}

/// Says why a worker could not be loaded, and offers to try `again` if that can help.
pub fn unavailable(again: Callback<MouseEvent>) -> Html {
    notice(again, worker::coach_broke_last())
}

fn notice(again: Callback<MouseEvent>, of_coach: bool) -> Html {
    html! {
        <div class="late">
            <Failure {of_coach}>
                <p role="alert">{ say!("part-failed") }</p>
                { button("", say!("try-again"), again) }
            </Failure>
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct FailureProps {
    pub of_coach: bool,
    /// What to show when the connection is to blame.
    pub children: Html,
}

/// The cause of a failed download, with what can be done about it.
#[component]
pub fn Failure(FailureProps { of_coach, children }: &FailureProps) -> Html {
    let cause = use_state_eq(|| Cause::Connection);
    let found = cause.setter();
    // Each further attempt brings new children, and may have failed for another reason.
    use_effect_with((*of_coach, children.clone()), move |&(of_coach, _)| {
        spawn_local(async move { found.set(failure::cause(of_coach).await) });
    });
    match *cause {
        Cause::Connection => children.clone(),
        Cause::OldBrowser => html! { <p role="alert">{ say!("coach-needs-newer-browser") }</p> },
        Cause::NewRelease => html! {
            <>
                <p role="alert">{ say!("new-release") }</p>
                { button("", say!("reload-page"), Callback::from(|_| failure::reload())) }
            </>
        },
    }
}
