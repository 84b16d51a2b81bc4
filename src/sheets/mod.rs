//! What opens over the game. Each sheet is downloaded when it is first wanted.

mod calendar;
mod challenge;
mod class;
mod form;
mod form_view;
mod games;
mod hand_in;
mod language;
mod poster;
mod qr_code;
mod reply;
mod review;
mod rules;
mod settings;
mod share;
mod statistics;

use yew::prelude::*;

use crate::browser::parts::Download;
use crate::nav::{self, Route, Sheet};
use crate::widgets::button::button;
use crate::widgets::dialog::Dialog;
use crate::widgets::late::Need;

part!(MENUS as menus: fn((Sheet, Route)) -> Html = menu, words ["games", "matches", "class", "language", "form", "codes", "daily"]);
part!(STATISTICS as statistics: fn((Sheet, Route)) -> Html = past, words ["statistics", "matches", "reports", "links", "sharing", "daily", "review", "lessons"]);
part!(SHARING as sharing: fn((Sheet, Route)) -> Html = sent, words ["sharing", "sending", "form", "links"]);
part!(REVIEW as reviewing: fn((Sheet, Route)) -> Html = review::view, words ["review", "hints", "reasons", "lessons", "reports"]);
part!(CLASSROOM as classroom: fn((Sheet, Route)) -> Html = classroom_sheet, words ["class", "replies", "language", "links", "sending"]);

/// The dialog comes with the page, so that it opens at once and can say that its contents failed to load.
pub fn view(sheet: Sheet, route: Route) -> Html {
    let (name, title) = match sheet {
        Sheet::Games => ("games", say!("games")),
        Sheet::Rules => ("rules", say!("rules")),
        Sheet::Settings => ("settings", say!("settings")),
        Sheet::Statistics => ("statistics", say!("statistics")),
        Sheet::Challenge => ("challenge", say!("challenge-a-friend")),
        Sheet::Class => ("class", say!("for-a-class")),
        Sheet::Calendar => ("calendar", say!("game-daily")),
        Sheet::Review(_) | Sheet::PastRound(_) => ("review", say!("review")),
        Sheet::Reply(ref session) if session.rounds().is_some() => ("hand-in", say!("hand-in")),
        Sheet::Reply(_) => ("reply", say!("reply")),
        Sheet::Share(_) => ("share", say!("share")),
    };
    let part = match sheet {
        Sheet::Games | Sheet::Rules | Sheet::Settings => &MENUS,
        Sheet::Statistics | Sheet::Calendar => &STATISTICS,
        Sheet::Challenge | Sheet::Share(_) => &SHARING,
        Sheet::Class | Sheet::Reply(_) => &CLASSROOM,
        Sheet::Review(_) | Sheet::PastRound(_) => &REVIEW,
    };
    let (back, sheet) = match sheet {
        Sheet::PastRound(record) => {
            let back = Callback::from(|_| nav::open(Sheet::Statistics));
            (
                Some(button("plain back", say!("back-to-statistics"), back)),
                Sheet::Review(record),
            )
        }
        other => (None, other),
    };
    html! { <Dialog {name} {title}>{ back }{ part.view((sheet, route), Need::Asked(1)) }</Dialog> }
}

fn menu((sheet, route): (Sheet, Route)) -> Html {
    match sheet {
        Sheet::Rules => rules::view(&route),
        Sheet::Settings => html! { <settings::Settings {route} /> },
        _ => html! { <games::Games /> },
    }
}

fn past((sheet, _): (Sheet, Route)) -> Html {
    match sheet {
        Sheet::Calendar => html! { <calendar::Calendar /> },
        _ => html! { <statistics::Statistics /> },
    }
}

fn sent((sheet, route): (Sheet, Route)) -> Html {
    match sheet {
        Sheet::Share(session) => html! { <share::Share {session} /> },
        _ => html! { <challenge::Challenge {route} /> },
    }
}

fn classroom_sheet((sheet, route): (Sheet, Route)) -> Html {
    match sheet {
        Sheet::Reply(session) => reply::view(session),
        _ => class::view(&route),
    }
}

/// What is worth fetching before it is asked for.
pub fn parts() -> Vec<&'static dyn Download> {
    vec![&MENUS, &SHARING, &STATISTICS, &REVIEW, &CLASSROOM]
}
