//! What opens over the game. Each sheet is handed the route behind it.

mod calendar;
mod challenge;
mod class;
mod custom;
mod form;
mod form_view;
mod hand_in;
mod language;
mod poster;

mod reply;
mod review;
mod rules;
mod sender;
mod settings;
mod share;
mod statistics;
mod versus;

use hunch_session::Route;
use yew::prelude::*;

use crate::browser::words::say;
use crate::nav::Sheet;
use crate::widgets::dialog::Dialog;
use crate::widgets::late::Need;

part!(pub SHEETS as sheets: fn((Sheet, Route)) -> Html = contents);

/// The dialog comes with the page, so that it opens at once and can say that its contents failed to load.
pub fn view(sheet: Sheet, route: Route) -> Html {
    let (name, title) = match sheet {
        Sheet::Custom => ("custom", say!("more-ways")),
        Sheet::Versus => ("versus", say!("versus")),
        Sheet::Rules => ("rules", say!("rules")),
        Sheet::Settings => ("settings", say!("settings")),
        Sheet::Statistics => ("statistics", say!("statistics")),
        Sheet::Challenge(_) => ("challenge", say!("challenge-a-friend")),
        Sheet::Class => ("class", say!("for-a-class")),
        Sheet::Calendar => ("calendar", say!("game-daily")),
        Sheet::Review(_) | Sheet::PastRound(_) => ("review", say!("review")),
        Sheet::Own(name, ref title, _) => (name, say(title)),
        Sheet::HandIn => ("hand-in", say!("hand-in")),
        Sheet::Reply(_) => ("reply", say!("reply")),
        Sheet::Share(_) | Sheet::Send(..) => ("share", say!("share")),
    };
    html! { <Dialog {name} {title}>{ SHEETS.view((sheet, route), Need::Asked(1)) }</Dialog> }
}

fn contents((sheet, route): (Sheet, Route)) -> Html {
    match sheet {
        Sheet::Custom => html! { <custom::Custom {route} /> },
        Sheet::Versus => versus::view(),
        Sheet::Rules => rules::view(&route),
        Sheet::Settings => html! { <settings::Settings /> },
        Sheet::Statistics => html! { <statistics::Statistics /> },
        Sheet::Challenge(game) => challenge::view(game, route),
        Sheet::Class => class::view(&route),
        Sheet::Calendar => html! { <calendar::Calendar /> },
        Sheet::Review(record) => review::view(record, &route),
        Sheet::PastRound(record) => {
            html! { <statistics::Statistics review={review::view(record, &Route::Home)} /> }
        }
        Sheet::Share(session) => html! { <share::Share {session} /> },
        Sheet::Own(_, _, contents) => contents,
        Sheet::Send(text, route) => share::send(text, &route),
        Sheet::Reply(session) => reply::view(&session, &route),
        Sheet::HandIn => {
            html! { if let Route::Class(class, _) = route { <hand_in::HandIn {class} /> } }
        }
    }
}
