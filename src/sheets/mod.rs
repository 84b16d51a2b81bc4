//! What opens over the game. Each sheet is handed what is on show behind it.

mod calendar;
mod challenge;
mod class;
mod custom;
mod form;
mod form_view;
mod friend;
mod hand_in;
mod language;
mod poster;
mod qr_code;
mod reply;
mod review;
mod rules;
mod sender;
mod settings;
mod share;
mod statistics;

use hunch_session::{Address, OnShow};
use yew::prelude::*;

use crate::browser::storage::Storage;
use crate::nav::Sheet;

use crate::widgets::dialog::Dialog;
use crate::widgets::late::Need;

part!(pub SHEETS as sheets: fn((Sheet, Address)) -> Html = contents);

/// The dialog comes with the page, so that it opens at once and can say that its contents failed to load.
pub fn view(sheet: Sheet, address: Address) -> Html {
    let (name, title) = match sheet {
        Sheet::Custom => ("custom", say!("custom-game")),
        Sheet::Friend => ("friend", say!("play-a-friend")),
        Sheet::Rules => ("rules", say!("rules")),
        Sheet::Settings => ("settings", say!("settings")),
        Sheet::Statistics => ("statistics", say!("statistics")),
        Sheet::Challenge(_) => ("challenge", say!("challenge-a-friend")),
        Sheet::Class => ("class", say!("for-a-class")),
        Sheet::Calendar => ("calendar", say!("game-daily")),
        Sheet::Review(_) | Sheet::PastRound(_) => ("review", say!("review")),
        Sheet::Reply(ref session) if session.rounds().is_some() => ("hand-in", say!("hand-in")),
        Sheet::Reply(_) => ("reply", say!("reply")),
        Sheet::Share(_) => ("share", say!("share")),
    };
    html! { <Dialog {name} {title}>{ SHEETS.view((sheet, address), Need::Asked(1)) }</Dialog> }
}

fn contents((sheet, address): (Sheet, Address)) -> Html {
    let shown = OnShow::at(&address, &Storage);
    match sheet {
        Sheet::Custom => html! { <custom::Custom {shown} /> },
        Sheet::Friend => html! { <friend::Friend /> },
        Sheet::Rules => rules::view(&shown, &address),
        Sheet::Settings => html! { <settings::Settings /> },
        Sheet::Statistics => html! { <statistics::Statistics /> },
        Sheet::Challenge(game) => challenge::view(game, shown),
        Sheet::Class => class::view(&shown),
        Sheet::Calendar => html! { <calendar::Calendar /> },
        Sheet::Review(record) => review::view(record, &shown),
        Sheet::PastRound(record) => {
            html! { <statistics::Statistics review={review::view(record.plain, &shown)} /> }
        }
        Sheet::Share(session) => html! { <share::Share {session} /> },
        Sheet::Reply(session) => reply::view(session, shown),
    }
}
