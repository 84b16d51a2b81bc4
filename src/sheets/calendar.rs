//! Every daily so far, a month at a time, with what was won.

use hunch_formats::Day;
use hunch_session::statistics::Daily;
use hunch_text::msg;
use yew::prelude::*;

use crate::browser::words::{text, words};
use crate::browser::{address, clock};
use crate::play::daily::{DailyGame, day_mark};
use crate::state::history::{use_dailies, use_locks};
use crate::widgets::figures::{count, figures};

/// Months since the year 0.
fn month_of(day: Day) -> i32 {
    let (year, month, _) = day.parts();
    year * 12 + month - 1
}

/// Seven cells a week, from Monday. Those outside the month are empty.
fn cells(month: i32) -> Vec<Option<Day>> {
    let days = Vec::from_iter((1..=31).filter_map(|day| Day::new(month / 12, month % 12 + 1, day)));
    let mut cells = vec![None; days.first().map_or(0, |first| first.weekday().into())];
    cells.extend(days.into_iter().map(Some));
    cells.resize(cells.len().next_multiple_of(7), None);
    cells
}

#[component]
pub fn Calendar() -> Html {
    let today = clock::today();
    let (month, game) = (
        use_state(|| month_of(today)),
        use_state(|| DailyGame::at(&address::current())),
    );
    let dailies = match (*game, use_dailies(today), use_locks(today)) {
        (DailyGame::Code, codes, _) => codes,
        (DailyGame::Lock, _, locks) => locks,
    };
    let choice = |choice: DailyGame, label: Html| {
        let choose = game.setter();
        html! { <button type="button" aria-pressed={(choice == *game).to_string()} onclick={move |_| choose.set(choice)}>{ label }</button> }
    };
    let turn = |step: i32, face: &'static str, label: String| {
        let (month, target) = (month.setter(), *month + step);
        let exists = (month_of(Day::FIRST_DAILY)..=month_of(today)).contains(&target);
        // Not `disabled`, which would take the focus away at the last month.
        let onclick = move |_| {
            if exists {
                month.set(target);
            }
        };
        html! { <button type="button" aria-label={label} aria-disabled={(!exists).then_some("true")} {onclick}>{ face }</button> }
    };
    let cell = |day: Day| {
        day_cell(
            *game,
            day,
            today,
            dailies.as_ref().and_then(|dailies| dailies.on(day)),
        )
    };
    let tiles = dailies.as_ref().map(|dailies| {
        let won = dailies.days.iter().filter(|daily| daily.won).count();
        figures([
            (msg!("calendar-streak"), count(dailies.streak.current)),
            (msg!("calendar-best-streak"), count(dailies.streak.best)),
            (msg!("calendar-won"), count(won as u32)),
        ])
    });
    html! {
        <div class="stack calendar">
            <div class="options line wrap">
                <div class="inset">{ choice(DailyGame::Code, say!("calendar-codes")) }{ choice(DailyGame::Lock, say!("calendar-locks")) }</div>
            </div>
            <div class="spread">
                { turn(-1, "‹", words!("calendar-earlier")) }
                <h3 id="month" aria-live="polite">{ say!("calendar-month", month = (*month % 12 + 1) as u8, year = *month / 12) }</h3>
                { turn(1, "›", words!("calendar-later")) }
            </div>
            <table aria-labelledby="month">
                <thead>
                    <tr>for weekday in 1..=7u8 { <th scope="col" class="caption">{ say!("calendar-weekday", weekday = weekday) }</th> }</tr>
                </thead>
                <tbody>
                    for week in cells(*month).chunks(7) {
                        <tr>for day in week { <td>{ day.map(cell) }</td> }</tr>
                    }
                </tbody>
            </table>
            { tiles }
            <p class="quiet">{ say!("calendar-about") }</p>
        </div>
    }
}

fn day_cell(game: DailyGame, day: Day, today: Day, played: Option<&Daily>) -> Html {
    let number = text(day.parts().2.to_string());
    if !(Day::FIRST_DAILY..=today).contains(&day) {
        return number;
    }
    let (class, label) = day_mark(day, played);
    let href = if day == today {
        format!("./?{}", game.query())
    } else {
        format!("./?{}={day}", game.query())
    };
    html! {
        <a {href} {class} aria-label={words(&label)} aria-current={(day == today).then_some("date")}>{ number }</a>
    }
}
