//! Today's daily, with the last seven days.

use std::iter::successors;

use hunch_formats::Day;
use hunch_session::saves::Saved;
use hunch_session::statistics::Dailies;
use hunch_session::{Route, Standing};
use yew::prelude::*;

use crate::browser::clock;
use crate::browser::storage::Storage;
use crate::browser::words::say;
use crate::nav::{self, Sheet};
use crate::play::daily::day_mark;
use crate::widgets::button::button;
use crate::widgets::padlock::{Mood, padlock};

pub fn card(dailies: Option<&Dailies>) -> Html {
    let today = clock::today();
    let saved = Route::parse("daily", today)
        .ok()
        .and_then(|route| Saved::at(&route, &Storage));
    let saved = saved.filter(|saved| saved.session().is_some_and(|it| it.daily().is_some()));
    let label = match saved.map(|saved| saved.standing()) {
        _ if dailies.is_some_and(|dailies| dailies.on(today).is_some()) => say!("home-see-result"),
        Some(Standing::Finished) => say!("home-see-result"),
        Some(Standing::UnderWay) => say!("home-go-on"),
        _ => say!("play"),
    };
    let week = Vec::from_iter(successors(Some(today), |day| day.previous()).take(7));
    let streak = dailies.map_or(0, |dailies| dailies.streak.current);
    html! {
        <section class="board today" aria-labelledby="today">
            { padlock(Mood::Keeping) }
            <h2 id="today"><small>{ say!("daily-title", number = today.daily_number()) }</small>{ " " }{ say!("home-todays-code") }</h2>
            <a class="button gold" href="./?daily" aria-describedby="today">{ label }</a>
            <ol class="week">{ for week.into_iter().rev().map(|day| weekday(day, today, dailies)) }</ol>
            <p>if streak > 0 { { say!("daily-streak", days = streak) } }</p>
            { button("plain", say!("past-dailies"), Callback::from(|_| nav::open(Sheet::Calendar))) }
        </section>
    }
}

fn weekday(day: Day, today: Day, dailies: Option<&Dailies>) -> Html {
    let (class, label) = day_mark(day, dailies.and_then(|dailies| dailies.on(day)));
    html! {
        <li {class} aria-current={(day == today).then_some("date")}>
            <span aria-hidden="true">{ say!("calendar-weekday", weekday = day.weekday() + 1) }</span>
            <span class="spoken">{ say(&label) }</span>
        </li>
    }
}
