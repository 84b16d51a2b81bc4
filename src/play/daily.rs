//! What the history and the clock say about a daily: the streak, the next puzzle, an earlier try.

use gloo::timers::callback::Interval;
use hunch_formats::{Day, Fields, Record, Source};
use hunch_protocol::clerk::Recall;
use hunch_session::statistics::{Dailies, Daily};
use hunch_session::{Action, Game, Phase, Standing};
use hunch_text::{Message, msg};
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::browser::clock;
use crate::nav::{self, Sheet};
use crate::state::game::Play;
use crate::state::history::use_dailies;
use crate::state::job::ask;
use crate::widgets::button::button;

const TICK_MILLIS: u32 = 1000;

/// The two games that have a puzzle a day, each with its own streak.
#[derive(Clone, Copy, PartialEq)]
pub enum DailyGame {
    Code,
    Lock,
}

impl DailyGame {
    /// The one that `address` asks for, on whichever day.
    pub fn at(address: &str) -> Self {
        match Fields::parse(address).word("mode", &["puzzle"]) {
            Ok(Some(_)) => Self::Lock,
            _ => Self::Code,
        }
    }

    /// The address of today's.
    pub fn query(self) -> &'static str {
        match self {
            Self::Code => "daily",
            Self::Lock => "mode=puzzle&daily",
        }
    }

    pub fn play_todays(self, class: &'static str) -> Html {
        let go = Callback::from(move |_| {
            nav::hold_day(None);
            nav::go(self.query());
        });
        button(class, say!("play-todays"), go)
    }
}

/// Draws its component again every second, for the countdown and for midnight.
#[hook]
pub fn use_seconds() {
    let redraw = use_force_update();
    use_memo((), |()| {
        Interval::new(TICK_MILLIS, move || redraw.force_update())
    });
}

/// Whether the puzzle of `day` is an old one, while today's has yet to be played.
pub fn today_waits(day: Day, dailies: Option<&Dailies>) -> bool {
    let today = clock::today();
    day < today && dailies.and_then(|it| it.on(today)).is_none()
}

/// What follows the puzzle of `day`: the streak, and the wait for the next.
pub fn after_the_end(day: Day, dailies: Option<&Dailies>) -> Html {
    let is_late = dailies
        .and_then(|it| it.on(day))
        .is_some_and(|it| it.won && !it.on_time);
    html! {
        <p class="streak">
            if is_late {
                <b>{ say!("daily-late") }</b>{ " " }
            } else if let Some(dailies) = dailies.filter(|it| it.streak.current > 0) {
                <b>{ say!("daily-streak", days = dailies.streak.current) }</b>{ " " }
            }
            if !today_waits(day, dailies) {
                <small role="timer">{ say!("daily-countdown", time = countdown()) }</small>
            }
        </p>
    }
}

pub fn past_dailies(class: &'static str) -> Html {
    button(
        class,
        say!("past-dailies"),
        Callback::from(|_| nav::open(Sheet::Calendar)),
    )
}

/// Nothing, unless the link is a daily's.
pub fn news(play: &Play) -> Html {
    html! { if matches!(play.game.link().source, Source::Daily(_)) { <DailyNews play={play.clone()} /> } }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub play: Play,
}

#[component]
pub fn DailyNews(Props { play }: &Props) -> Html {
    use_seconds();
    let (session, today) = (&play.game, clock::today());
    let dailies = use_dailies(today);
    let played_on = |day: Day| dailies.as_ref().and_then(|dailies| dailies.on(day));

    let first_try = session
        .daily()
        .and_then(played_on)
        .filter(|first| session.repeats(first));
    let marker = play.clone();
    use_effect_with(first_try.map(|first| first.id.clone()), move |first| {
        first
            .clone()
            .into_iter()
            .for_each(|id| spawn_local(recall(id, marker.clone())));
    });
    // Nothing is played yet, so a bare `daily` moves on at midnight.
    let is_stale = session.standing() == Standing::Untouched
        && session.daily().is_some_and(|day| day < today)
        && nav::here().is_ok_and(|route| route.link() != Some(session.link()));
    use_effect_with(is_stale, |&is_stale| {
        if is_stale {
            nav::redraw();
        }
    });

    let waits =
        matches!(session.link().source, Source::Daily(day) if today_waits(day, dailies.as_deref()));
    let to_today = waits.then(|| DailyGame::Code.play_todays("gold across"));
    let news = match (session.phase(), session.daily(), to_today) {
        (Phase::Over(_) | Phase::Stopped(_), Some(day), to_today) => {
            html! { <>{ after_the_end(day, dailies.as_deref()) }{ past_dailies("compact") }{ to_today }</> }
        }
        // Whoever has picked a past day is left in peace.
        (_, Some(_), _) if session.played().began == today => return Html::default(),
        (.., Some(to_today)) => to_today,
        _ => return Html::default(),
    };
    html! { <div class="daily-news spread wrap">{ news }</div> }
}

/// Shows how the day's first try, the record `id`, ended. A try that has begun goes on as a second one.
async fn recall(id: String, play: Play) {
    let stored = ask(Recall(id)).await.ok().flatten();
    let record = stored.and_then(|text| Record::decode(&text).ok());
    play.offer(Action::Recall(record));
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

/// The class and the words for a day in a calendar.
pub fn day_mark(day: Day, played: Option<&Daily>) -> (&'static str, Message) {
    match played {
        None => ("", msg!("calendar-day-open", day = day)),
        Some(daily) if !daily.won => ("lost", msg!("calendar-day-lost", day = day)),
        Some(daily) if daily.on_time => ("won", msg!("calendar-day-won", day = day)),
        Some(_) => ("won-later", msg!("calendar-day-won-later", day = day)),
    }
}
