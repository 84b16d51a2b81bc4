use hunch_formats::LinkError;
use hunch_session::{Route, saves};
use hunch_text::{links, msg};
use yew::prelude::*;

use crate::browser::storage::Storage;
use crate::browser::words::say;
use crate::browser::{address, clock, dom, keys};
use crate::nav;
use crate::play::daily::DailyGame;
use crate::play::table::use_heading;
use crate::widgets::button::button;
use crate::widgets::late::Need;
use crate::widgets::padlock::{Mood, padlock};

part!(pub REFUSED as home: fn(LinkError) -> Html = |error| html! { <Refused {error} /> });

pub fn view(error: LinkError) -> Html {
    REFUSED.view(error, Need::Asked(1))
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub error: LinkError,
}

/// Stands in place of a game whose link cannot be played.
#[component]
pub fn Refused(Props { error }: &Props) -> Html {
    use_heading("none", msg!("brand"));
    use_effect_with((), |()| dom::focus(".refused button"));
    keys::use_catching_up();

    let random = |_| {
        Route::parse("", clock::today())
            .iter()
            .for_each(|route| saves::make_way(route, &mut Storage));
        nav::go("");
    };
    let (heading, way_on) = match links::coming_daily(error) {
        Some(_) => (
            say!("link-not-yet"),
            DailyGame::at(&address::current()).play_todays("primary"),
        ),
        None => (
            say!("link-refused"),
            button("primary", say!("play-random-round"), Callback::from(random)),
        ),
    };
    html! {
        <div class="stack refused alone">
            { padlock(Mood::Sorry) }
            <h2>{ heading }</h2>
            <p role="alert">{ say(&links::refusal(error)) }</p>
            { way_on }
        </div>
    }
}
