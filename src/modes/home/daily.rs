//! Today's code with its last seven days, and today's lock.

use std::iter::successors;

use hunch_formats::{Day, lock};
use hunch_session::saves::Saved;
use hunch_session::statistics::Dailies;
use hunch_session::{Route, Standing};
use hunch_text::locks;
use yew::prelude::*;

use crate::browser::clock;
use crate::browser::storage::Storage;
use crate::browser::words::say;
use crate::play::daily::{DailyGame, day_mark, past_dailies};
use crate::widgets::padlock::{Mood, padlock};

pub fn card(codes: Option<&Dailies>, locks: Option<&Dailies>) -> Html {
    let today = clock::today();
    if today < Day::FIRST_DAILY {
        return html! {
            <section class="board today">
                { padlock(Mood::Sorry) }
                <p class="across">{ say!("link-before-dailies", today = today, first = Day::FIRST_DAILY) }</p>
            </section>
        };
    }
    let week = Vec::from_iter(successors(Some(today), |day| day.previous()).take(7));
    html! {
        <section class="board today" aria-labelledby="today">
            { padlock(Mood::Keeping) }
            <h2 id="today" class="quiet">{ say!("daily-title", number = today.daily_number()) }</h2>
            { past_dailies("compact") }
            { row(DailyGame::Code, today, codes) }
            <ol class="week across">{ for week.into_iter().rev().map(|day| weekday(day, today, codes)) }</ol>
            { row(DailyGame::Lock, today, locks) }
        </section>
    }
}

fn row(game: DailyGame, today: Day, played: Option<&Dailies>) -> Html {
    let (id, name, level) = match game {
        DailyGame::Code => ("todays-code", say!("home-todays-code"), None),
        DailyGame::Lock => (
            "todays-lock",
            say!("lock-todays"),
            Some(locks::level(lock::level(today))),
        ),
    };
    let saved = (Route::parse(game.query(), today).ok())
        .and_then(|route| Saved::at(&route, &Storage))
        // The rounds after a daily code are practice.
        .filter(|saved| saved.session().is_none_or(|it| it.daily().is_some()));
    let label = match saved.map(|saved| saved.standing()) {
        _ if played.is_some_and(|played| played.on(today).is_some()) => say!("home-see-result"),
        Some(Standing::Finished) => say!("home-see-result"),
        Some(Standing::UnderWay) => say!("home-go-on"),
        _ => say!("play"),
    };
    let streak = played.map_or(0, |played| played.streak.current);
    html! {
        <>
            <h3 {id}>
                { name }{ " " }
                <small class="dotted">
                    if let Some(level) = level { { say(&level) }{ " " } }
                    if streak > 0 { { say!("daily-streak", days = streak) } }
                </small>
            </h3>
            <a class="button gold" href={format!("./?{}", game.query())} aria-describedby={id}>{ label }</a>
        </>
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
