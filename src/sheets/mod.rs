//! What opens over the game. Each sheet is downloaded when it is first wanted.

mod form;
mod form_view;
mod games;
mod rules;
mod settings;

use yew::prelude::*;

use crate::browser::parts::Download;
use crate::nav::{Route, Sheet};
use crate::widgets::dialog::Dialog;
use crate::widgets::late::Need;

part!(MENUS as menus: fn((Sheet, Route)) -> Html = menu, words ["games", "form", "codes"]);

/// The dialog comes with the page, so that it opens at once and can say that its contents failed to load.
pub fn view(sheet: Sheet, route: Route) -> Html {
    let (name, title) = match sheet {
        Sheet::Games => ("games", say!("games")),
        Sheet::Rules => ("rules", say!("rules")),
        Sheet::Settings => ("settings", say!("settings")),
        Sheet::Statistics => ("statistics", say!("statistics")),
        Sheet::Challenge => ("challenge", say!("challenge-a-friend")),
        Sheet::Class => ("class", say!("for-a-class")),
        Sheet::Review(_) => ("review", say!("review")),
        Sheet::Share(_) => ("share", say!("share")),
    };
    let part = match sheet {
        Sheet::Games | Sheet::Rules | Sheet::Settings => &MENUS,
        Sheet::Challenge => &MENUS,
        Sheet::Statistics => &MENUS,
        Sheet::Share(_) => &MENUS,
        Sheet::Class => &MENUS,
        Sheet::Review(_) => &MENUS,
    };
    html! { <Dialog {name} {title}>{ part.view((sheet, route), Need::Asked(1)) }</Dialog> }
}

fn menu((sheet, route): (Sheet, Route)) -> Html {
    match sheet {
        Sheet::Rules => rules::view(&route),
        Sheet::Settings => html! { <settings::Settings {route} /> },
        _ => html! { <games::Games /> },
    }
}

/// What is worth fetching before it is asked for.
pub fn parts() -> Vec<&'static dyn Download> {
    vec![&MENUS]
}
