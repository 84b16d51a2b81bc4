//! Routing, and what lies around a game: the header's buttons, notices and sheets.

use std::rc::Rc;

use gloo::events::{EventListener, EventListenerOptions};
use gloo::timers::callback::Timeout;
use gloo::utils::{document, window};
use hunch_session::{Route, Shelf, Shelves};
use hunch_text::{Message, msg};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::browser::parts::Download;
use crate::browser::pieces::drawn_with;
use crate::browser::storage::Storage;
use crate::browser::words::say;
use crate::browser::{dom, double_click, failure, keys};
use crate::nav::{self, Order, Place, Sheet, Topic};
use crate::state::outbox;
use crate::{modes, play, sheets};

/// How long after the first screen the other parts are fetched.
const IDLE_MILLIS: u32 = 500;

#[derive(Clone)]
struct Page {
    place: Place,
    /// Counts arrivals, so that each mounts its game afresh.
    visit: u32,
    /// With what the address said when the sheet opened.
    sheet: Option<(Sheet, Route)>,
    /// By topic.
    notices: [Option<Message>; 5],
}

impl Reducible for Page {
    type Action = Order;

    fn reduce(self: Rc<Self>, order: Order) -> Rc<Self> {
        if matches!(&order, Order::Notify(topic, notice) if self.notices[*topic as usize] == *notice)
        {
            return self;
        }
        let mut page = Rc::unwrap_or_clone(self);
        match order {
            Order::Arrive(place) => {
                (page.place, page.visit) = (place, page.visit + 1);
                page.notices[Topic::SavingRound as usize] = None;
                page.notices[Topic::DamagedSave as usize] = None;
                page.notices[Topic::Transfer as usize] = None;
                page.notices[Topic::OldBrowser as usize] = None;
            }
            Order::Show(sheet) => {
                page.sheet = sheet.map(|sheet| (sheet, nav::here().unwrap_or(Route::Home)))
            }
            Order::Notify(topic, notice) => page.notices[topic as usize] = notice,
        }
        Rc::new(page)
    }
}

/// Fetches what the address's screen needs. If that fails, the screen says so.
pub async fn load_first_screen() {
    if let Some(part) = modes::part_for(&nav::here()) {
        part.load().await.ok();
    }
}

/// The whole app, for the address that the page has.
#[component]
pub fn App() -> Html {
    let page = use_reducer(|| Page {
        place: nav::destination(),
        visit: 0,
        sheet: None,
        notices: Default::default(),
    });
    // Not an effect: the game says how its save went as it first renders, and keys may come at once.
    use_memo((), |()| {
        let dispatcher = page.dispatcher();
        nav::send_orders_to(Callback::from(move |order: Order| {
            dispatcher.dispatch(order)
        }));
        (listen(), Timeout::new(IDLE_MILLIS, fetch_the_rest))
    });
    let pieces = page.place.as_ref().map(Route::pieces).unwrap_or_default();
    html! {
        <>
            <main data-behind={page.sheet.is_some().then_some("")}>
                <div class="notices" aria-live="polite">
                    for notice in page.notices.iter().flatten() { <p class="notice">{ say(notice) }</p> }
                </div>
                <div class="screen column" key={page.visit}>{ drawn_with(pieces, modes::view(&page.place)) }</div>
            </main>
            if let Some((sheet, route)) = &page.sheet {
                { drawn_with(route.pieces(), sheets::view(sheet.clone(), route.clone())) }
            }
        </>
    }
}

/// Stars would otherwise be missing with no word why. Learn says it for itself, every time.
fn tell_an_old_browser_once() {
    const KEY: &str = "hunch.told-too-old";
    if failure::is_too_old_for_coach() && Storage.get(Shelf::Browser, KEY).is_none() {
        Storage.set(Shelf::Browser, KEY, "1");
        if !matches!(nav::here(), Ok(Route::Learn(None))) {
            nav::notify(Topic::OldBrowser, Some(msg!("coach-needs-newer-browser")));
        }
    }
}

fn fetch_the_rest() {
    tell_an_old_browser_once();
    outbox::flush();
    let parts = [&play::coaching::COACH as &dyn Download, &sheets::SHEETS]
        .into_iter()
        .chain(modes::parts());
    spawn_local(async move {
        for part in parts {
            // Whoever needs a part that failed asks for it again, and says so.
            part.load().await.ok();
        }
    });
}

fn listen() -> [EventListener; 6] {
    let active = EventListenerOptions::enable_prevent_default();
    let [stray_press, stray_click] = double_click::guard();
    [
        stray_press,
        stray_click,
        keys::listen(),
        EventListener::new_with_options(&document(), "click", active, follow_click),
        EventListener::new(&window(), "popstate", |_| nav::follow_history()),
        EventListener::new(&window(), "online", |_| outbox::flush()),
    ]
}

/// The header is plain HTML, painted before the app arrives and never replaced.
fn follow_click(event: &Event) {
    let click: &MouseEvent = event.unchecked_ref();
    let value = |selector: &str, name: &str| dom::around(event, selector)?.get_attribute(name);
    match value("[data-sheet]", "data-sheet").as_deref() {
        Some("rules") => nav::open(Sheet::Rules),
        Some("settings") => nav::open(Sheet::Settings),
        Some("statistics") => nav::open(Sheet::Statistics),
        Some("challenge") => nav::open(Sheet::Challenge(None)),
        Some("class") => nav::open(Sheet::Class),
        _ if click.ctrl_key() || click.meta_key() || click.shift_key() || click.alt_key() => {}
        _ => {
            if let Some(href) = value("a[href^='./']", "href") {
                event.prevent_default();
                nav::go(href.strip_prefix("./?").unwrap_or_default());
            }
        }
    }
}
