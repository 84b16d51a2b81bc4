//! What the history and the clock say about a daily: the streak, the next puzzle, an earlier try.

use gloo::timers::callback::Interval;
use hunch_formats::{Day, Source};
use hunch_session::{Action, Phase};
use yew::prelude::*;

use crate::browser::clock;
use crate::nav::{self, Sheet};
use crate::state::history::use_dailies;
use crate::state::session::Play;
use crate::widgets::button::button;

const TICK_MILLIS: u32 = 1000;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub play: Play,
}

#[component]
pub fn DailyNews(Props { play }: &Props) -> Html {
    let redraw = use_force_update();
    use_memo((), |()| {
        Interval::new(TICK_MILLIS, move || redraw.force_update())
    });
    let (session, today) = (&play.session, clock::today());
    let dailies = use_dailies(today);
    let played_on = |day: Day| dailies.as_ref().and_then(|dailies| dailies.on(day));

    let is_repeat = session
        .daily()
        .and_then(played_on)
        .is_some_and(|first| session.repeats(first));
    let marker = play.clone();
    use_effect_with(is_repeat, move |&is_repeat| {
        if is_repeat {
            marker.offer(Action::SecondTry);
        }
    });

    let is_old = matches!(session.link().source, Source::Daily(day) if day < today);
    let today_waits = is_old && played_on(today).is_none();
    let to_today = |class| {
        button(
            class,
            say!("play-todays"),
            Callback::from(|_| nav::go_to_todays_daily()),
        )
    };
    match session.phase() {
        Phase::Over(_) | Phase::Stopped(_) if session.daily().is_some() => html! {
            <>
                <div class="daily-news">
                    <p>
                        if let Some(dailies) = dailies.as_ref().filter(|it| it.streak.current > 0) {
                            <b>{ say!("daily-streak", days = dailies.streak.current) }</b>{ " " }
                        }
                        if !today_waits {
                            <small role="timer">{ say!("daily-countdown", time = countdown()) }</small>
                        }
                    </p>
                    { button("plain", say!("past-dailies"), Callback::from(|_| nav::open(Sheet::Calendar))) }
                </div>
                if today_waits {
                    { to_today("primary todays") }
                }
            </>
        },
        // Whoever has picked a past day is left in peace.
        _ if session.daily().is_some() && session.played().is_some_and(|it| it.began == today) => {
            Html::default()
        }
        _ if today_waits => to_today("primary todays"),
        _ => Html::default(),
    }
}

fn countdown() -> String {
    let seconds = clock::seconds_to_midnight();
    format!(
        "{}:{:02}:{:02}",
        seconds / 3600,
        seconds / 60 % 60,
        seconds % 60
    )
}
