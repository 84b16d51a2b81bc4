//! The calendar under a daily: the next puzzle, and past ones.

use gloo::timers::callback::Interval;
use hunch_formats::Day;
use hunch_text::play;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::parts::button;
use crate::app::Ask;
use crate::browser::{clock, dom};
use crate::route::Route;
use crate::sitting::Game;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub game: Game,
    pub day: Day,
}

#[component]
pub fn Daily(Props { game, day }: &Props) -> Html {
    let tick = use_force_update();
    use_effect_with((), move |()| {
        let timer = Interval::new(1000, move || tick.force_update());
        move || drop(timer)
    });
    let under_way = game.sitting.number == 0 && game.sitting.is_under_way();
    use_effect_with(under_way.then_some(*day), |&day| Route::hold_day(day));

    let today = clock::today();
    let next = if today > *day {
        button(
            "",
            "Play today’s puzzle",
            game.app.reform(move |_| Ask::Go(format!("daily={today}"))),
        )
    } else {
        html! { <p role="timer">{ play::countdown(clock::seconds_to_midnight()) }</p> }
    };
    let onsubmit = game.app.reform(|event: SubmitEvent| {
        event.prevent_default();
        let date = dom::find::<HtmlInputElement>("#past-day").map(|input| input.value());
        Ask::Go(format!("daily={}", date.unwrap_or_default()))
    });
    html! {
        <form class="calendar" {onsubmit}>
            { next }
            <label for="past-day">{ "Past day" }</label>
            <input id="past-day" type="date" required=true min={Day::FIRST_DAILY.to_string()} max={today.to_string()} />
            <button>{ "Open" }</button>
        </form>
    }
}
