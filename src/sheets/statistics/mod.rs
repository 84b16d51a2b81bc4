//! The history: each game's figures, the past rounds, and Export, Import and Erase.

mod chooser;
mod coaching;
mod fib;
mod game;
mod locks;
mod matches;
mod rounds;
mod transfer;
mod transfer_view;
mod trend;

use gloo::timers::callback::Timeout;
use hunch_formats::fib::FibPlayed;
use hunch_formats::lock::Opened;
use hunch_formats::together::{HandedIn, MatchRecord};
use hunch_formats::{Attempt, Source, climb};
use hunch_protocol::Failure;
use hunch_protocol::clerk::{Count, ListItems, Report};
use hunch_session::Route;
use hunch_session::statistics::Kind;
use hunch_text::history::failure;
use hunch_text::{Message, msg};
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;
use yew::prelude::*;

use crate::browser::pieces::drawn_with;
use crate::browser::words::{say, words};
use crate::browser::{clock, dom};
use crate::nav::{self, Sheet};
use crate::state::export;
use crate::state::grading::use_grading;
use crate::state::history::{self, use_history};
use crate::state::lasting::use_may_be_evicted;
use crate::widgets::button::button;
use crate::widgets::late::unavailable;
use chooser::{Chooser, Page};
use transfer_view::Transfers;

/// How many past rounds are listed at first, and how many each press for more adds.
const FIRST: u32 = 4;
const PAGE: u32 = 12;
/// From this many results on, a history that the browser may evict is offered an export.
const LONG_HISTORY: usize = 20;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// The review of a past round. The figures wait behind it.
    #[prop_or_default]
    pub review: Option<Html>,
}

#[component]
pub fn Statistics(Props { review }: &Props) -> Html {
    let listed = use_state(|| FIRST);
    // The costliest habit needs a page of them.
    let answer = use_history(Count(clock::today(), PAGE.max(*listed)));
    let puzzles = use_history(ListItems(Attempt::KIND.into()));
    let matches = use_history(ListItems(MatchRecord::KIND.into()));
    let daily_locks = use_history(ListItems(Opened::KIND.into()));
    let climbs = use_history(ListItems(climb::KIND.into()));
    let fibs = use_history(ListItems(FibPlayed::KIND.into()));
    let replies = use_history(ListItems(HandedIn::KIND.into()));
    let has_items_come = replies.is_some();
    let [puzzles, matches, daily_locks, climbs, fibs, replies] =
        [puzzles, matches, daily_locks, climbs, fibs, replies]
            .map(|items| items.and_then(Result::ok).unwrap_or_default());
    let known = answer.as_ref().and_then(|answer| answer.as_ref().ok());
    use_grading(
        known
            .map(|report| report.ungraded.clone())
            .unwrap_or_default(),
    );
    let kept = known.map_or(0, |report| report.total as usize)
        + puzzles.len()
        + matches.len()
        + daily_locks.len()
        + climbs.len()
        + fibs.len()
        + replies.len();
    let needs_a_copy =
        use_may_be_evicted(kept > 0) && (kept >= LONG_HISTORY || !replies.is_empty());
    let note_place = use_same_place(review.is_some());

    // In an element of their own: Yew misplaces what it adds just before an empty component.
    let beside_rounds = html! {
        <div class="stack report">
            if kept == 0 && has_items_come {
                <p class="quiet">{ say!("stats-empty") }{ " " }{ say!("stats-bring") }</p>
            }
            if !replies.is_empty() {
                <a class="button" href="./?mode=results">{ say!("stats-class-results", replies = replies.len()) }</a>
            }
            <coaching::CostliestHabit rounds={known.map(|report| report.rounds.clone()).unwrap_or_default()} />
        </div>
    };
    let others = [
        (msg!("game-fib"), fib::view(&fibs)),
        (msg!("lock-todays"), locks::daily(&daily_locks)),
        (msg!("game-climb"), locks::climbs(&climbs)),
        (msg!("game-puzzles"), coaching::puzzles_solved(&puzzles)),
        (msg!("game-match"), matches::scores(&matches)),
    ];
    let shown = *listed as usize;
    let more = Callback::from(move |_| listed.set(*listed + PAGE));
    let contents = match &answer {
        None => html! { <p class="late quiet">{ say!("loading") }</p> },
        Some(Ok(known)) => report(
            known,
            &others,
            beside_rounds,
            rounds::view(known, shown, more),
        ),
        Some(Err(Failure::Unreachable)) => unavailable(Callback::from(|_| history::refresh())),
        Some(Err(why)) => html! { <p class="notice">{ say(&failure(why)) }</p> },
    };
    html! {
        <>
            <div>
                if let Some(review) = review {
                    { button("plain back", say!("back-to-statistics"), Callback::from(|_| nav::open(Sheet::Statistics))) }
                    { review.clone() }
                }
            </div>
            <div class="stack statistics" hidden={review.is_some()} onclick={note_place}>
                if needs_a_copy {
                    <div class="card stack">
                        <p>{ say!("stats-may-go") }</p>
                        { button("", say!("results-export"), Callback::from(|_| transfer::start(export::download()))) }
                    </div>
                }
                <div class="stack report">{ contents }</div>
                <Transfers />
            </div>
        </>
    }
}

/// Comes back from a review to the round that opened it, at the same height.
#[hook]
fn use_same_place(is_away: bool) -> Callback<MouseEvent> {
    let place = use_mut_ref(|| None::<(i32, HtmlElement)>);
    let noted = place.clone();
    use_effect_with(is_away, move |&is_away| {
        // After the dialog, which goes to its top and its title.
        let restore = place
            .borrow()
            .clone()
            .filter(|_| !is_away)
            .map(|(top, round)| {
                Timeout::new(0, move || {
                    round.focus().ok();
                    dom::find::<HtmlElement>("#sheet").inspect(|sheet| sheet.set_scroll_top(top));
                })
            });
        move || drop(restore)
    });
    Callback::from(move |click: MouseEvent| {
        let top = dom::find::<HtmlElement>("#sheet").map(|sheet| sheet.scroll_top());
        let round = dom::around(&click, ".rounds button").map(JsCast::unchecked_into);
        noted.replace(top.zip(round));
    })
}

/// The game on the page, if its name does not depend on its settings.
fn game_behind() -> Option<String> {
    Some(match nav::here().ok()? {
        Route::Rounds(link) if matches!(link.source, Source::Daily(_)) => game::name(Kind::Daily),
        Route::Fib(_) => words!("game-fib"),
        Route::Lock(_) => words!("lock-todays"),
        Route::Climb => words!("game-climb"),
        Route::Puzzle(_) => words!("game-puzzles"),
        Route::Match(_) => words!("game-match"),
        _ => return None,
    })
}

/// `others` are the games that have no rounds, by their names. One that was never played has no figures.
fn report(
    report: &Report,
    others: &[(Message, Option<Html>)],
    beside_rounds: Html,
    rounds: Html,
) -> Html {
    let of_rounds = report.games.iter().map(|game| Page {
        name: game::name(game.kind),
        figures: drawn_with(game.kind.pieces(), game::view(game)),
    });
    let others = others.iter().filter_map(|(name, figures)| {
        Some(Page {
            name: words(name),
            figures: figures.clone()?,
        })
    });
    let latest = report
        .rounds
        .first()
        .map(|past| game::name(Kind::of(&past.summary)));
    let likely = Vec::from_iter(game_behind().into_iter().chain(latest));
    html! {
        <>
            if report.unreadable > 0 {
                <p class="notice">{ say!("stats-unreadable", rounds = report.unreadable) }</p>
            }
            <Chooser pages={Vec::from_iter(of_rounds.chain(others))} {likely} />
            { trend::view(&report.trend) }
            { beside_rounds }
            if report.total > 0 {
                { rounds }
            }
        </>
    }
}
