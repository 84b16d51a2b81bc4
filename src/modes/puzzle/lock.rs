//! Today's lock, or another day's.

use hunch_formats::lock::{self, LockLink, Opened};
use hunch_protocol::clerk::ListItems;
use hunch_session::puzzle::DailyLock;
use hunch_session::statistics::Dailies;
use hunch_session::{Game, Route, Slot, Standing};
use hunch_text::{clues, locks, msg, share};
use yew::prelude::*;

use super::solving::Solving;
use crate::browser::clock;
use crate::browser::words::{say, words};
use crate::nav::{self, Sheet};
use crate::play::daily::{DailyGame, after_the_end, past_dailies, today_waits, use_seconds};
use crate::play::result::Ending;
use crate::play::stars::stars;
use crate::state::game::use_game;
use crate::state::history::{self, use_history};
use crate::widgets::button::button;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub link: LockLink,
}

#[component]
pub fn Lock(&Props { link }: &Props) -> Html {
    let (day, play) = (link.day, use_game(&Slot::<DailyLock>::new(link.day)));
    let results = use_history(ListItems(Opened::KIND.into())).and_then(Result::ok);
    let results = results
        .map(|items| Opened::among(&items))
        .unwrap_or_default();
    let first = results.iter().copied().find(|opened| opened.day == day);
    let (game, today) = (play.game.or_first(first), clock::today());

    use_effect_with(play.game.opened(), |opened| {
        if opened.is_some() {
            history::refresh();
        }
    });

    use_seconds();
    let held = Some(day).filter(|_| game.standing() == Standing::UnderWay);
    // Nothing is played yet, so a bare `daily` moves on at midnight.
    let is_stale = game.standing() == Standing::Untouched && nav::here() != Ok(Route::Lock(link));
    use_effect_with((held, is_stale), |&(held, is_stale)| match is_stale {
        true => nav::redraw(),
        false => nav::hold_day(held),
    });

    let is_second_try = first.is_some() && first != game.opened();
    let mut marks = vec![locks::level(lock::level(day))];
    marks.extend(is_second_try.then(|| msg!("mark-second-try")));
    let ending = game.opened().map(|opened| {
        // Only the try that counts is shared.
        ending(
            opened,
            first.unwrap_or(opened),
            &Dailies::of_locks(&results, today),
        )
    });
    let puzzle = game.puzzle().clone();
    html! {
        <Solving title={locks::title(day)} prompt={clues::puzzle_prompt(&puzzle)} {puzzle} hints={link.hints} act={play.act}
            tip={msg!("lock-tip")} {marks} {ending} />
    }
}

fn ending(opened: Opened, counted: Opened, dailies: &Dailies) -> Html {
    let share = Callback::from(move |_| {
        let heading = locks::heading(counted.day)
            .map(|item| words(&item))
            .join(" · ");
        let text = format!("{heading} · {}", share::stars(counted.stars()));
        nav::open(Sheet::Send(text, Route::Lock(LockLink::new(counted.day))));
    });
    let words = html! {
        <>
            { stars(opened.stars()) }
            <p class="verdict">{ say(&locks::verdict(opened)) }</p>
            { after_the_end(opened.day, Some(dailies)) }
        </>
    };
    let waits = today_waits(opened.day, Some(dailies));
    let actions = html! {
        <>
            if waits { { DailyGame::Lock.play_todays("") } }
            { button("", say!("share"), share) }
            { past_dailies("") }
            if !waits {
                <a class="button" href="./?mode=climb">{ say!("game-climb") }</a>
            }
        </>
    };
    Ending {
        won: true,
        words,
        actions,
        asks_again: false,
    }
    .view()
}
