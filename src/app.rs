//! Routing, and what lies around a game: notices and sheets.

use std::rc::Rc;

use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::{document, window};
use hunch_formats::{Link, Mode, Source};
use hunch_text::words;
use wasm_bindgen::JsCast;
use yew::prelude::*;

use crate::browser::{address, dom, double_click};
use crate::components::parts::button;
use crate::modes::{Bulls, Duel, HigherLower};
use crate::route::Route;
use crate::sheets::{self, Sheet};
use crate::sitting::Slot;
use crate::{jobs, outbox};

/// What any part of the page can ask of the app.
pub enum Ask {
    /// Opens this query.
    Go(String),
    /// Opens this link, at a new round if its last has ended.
    Start(Rc<Link>),
    Open(Sheet),
    /// Says what is not being saved.
    Warn(&'static str),
}

enum Change {
    Arrive(Result<Route, String>),
    Sheet(Option<Sheet>),
    Notice(&'static str),
}

#[derive(Clone)]
struct Page {
    route: Result<Route, String>,
    /// Counts arrivals, so that each mounts its game afresh.
    visit: u32,
    sheet: Option<Sheet>,
    notices: Vec<&'static str>,
}

impl Reducible for Page {
    type Action = Change;

    fn reduce(self: Rc<Self>, change: Change) -> Rc<Self> {
        if matches!(change, Change::Notice(notice) if self.notices.contains(&notice)) {
            return self;
        }
        let mut page = Rc::unwrap_or_clone(self);
        match change {
            Change::Arrive(route) => page = Self::new(route, page.visit + 1),
            Change::Sheet(sheet) => page.sheet = sheet,
            Change::Notice(notice) => page.notices.push(notice),
        }
        Rc::new(page)
    }
}

impl Page {
    fn new(route: Result<Route, String>, visit: u32) -> Self {
        Self {
            route,
            visit,
            sheet: None,
            notices: Vec::new(),
        }
    }
}

/// The whole app, for the address that the page has.
#[component]
pub fn App() -> Html {
    let page = use_reducer(|| Page::new(Route::current(), 0));
    let app = use_callback(page.dispatcher(), answer);
    let (dispatcher, listening) = (page.dispatcher(), app.clone());
    use_effect_with((), move |()| {
        let listeners = listen(dispatcher, listening.clone());
        outbox::flush(&listening);
        move || drop(listeners)
    });
    let route = page.route.clone();
    use_effect_with(page.visit, move |_| mark_page(route.ok()));

    let game = match page.route.clone() {
        Ok(route) => match route.link.setup.mode {
            Mode::Solo => html! { <HigherLower key={page.visit} {route} app={&app} /> },
            Mode::Duel => html! { <Duel key={page.visit} {route} app={&app} /> },
            Mode::Bulls => html! { <Bulls key={page.visit} {route} app={&app} /> },
        },
        Err(why) => refused(why, &app),
    };
    let dispatcher = page.dispatcher();
    let closed = Callback::from(move |_: Event| dispatcher.dispatch(Change::Sheet(None)));
    html! {
        <>
            <main>
                <div class="notices" aria-live="polite">
                    for notice in &page.notices { <p class="notice">{ *notice }</p> }
                </div>
                <>{ game }</>
            </main>
            if let Some(sheet) = &page.sheet {
                <sheets::Dialog sheet={sheet.clone()} route={page.route.clone().ok()} {app} {closed} />
            }
        </>
    }
}

fn answer(ask: Ask, page: &UseReducerDispatcher<Page>) {
    match ask {
        Ask::Go(query) => {
            address::push(&query);
            let route = Route::current();
            if let Ok(route) = &route {
                Slot::of(route).leave_practice();
            }
            arrive(route, page);
        }
        Ask::Start(link) => {
            let query = link.query();
            Slot::of(&Route { link, retry: false }).start_over();
            answer(Ask::Go(query), page);
        }
        Ask::Open(sheet) => page.dispatch(Change::Sheet(Some(sheet))),
        Ask::Warn(notice) => page.dispatch(Change::Notice(notice)),
    }
}

fn arrive(route: Result<Route, String>, page: &UseReducerDispatcher<Page>) {
    // First, because the game cannot take the focus from behind a dialog.
    if let Some(dialog) = dom::open_dialog() {
        dialog.close();
    }
    page.dispatch(Change::Arrive(route));
}

/// The header and footer are plain HTML, painted before the app arrives and never replaced.
fn listen(page: UseReducerDispatcher<Page>, app: Callback<Ask>) -> [EventListener; 6] {
    let active = EventListenerOptions::enable_prevent_default();
    let click = EventListener::new_with_options(&document(), "click", active, move |event| {
        let click: &MouseEvent = event.unchecked_ref();
        let value = |selector: &str, name: &str| dom::around(event, selector)?.get_attribute(name);
        match value("[data-sheet]", "data-sheet").as_deref() {
            Some("settings") => app.emit(Ask::Open(Sheet::Settings)),
            Some("statistics") => app.emit(Ask::Open(Sheet::Statistics)),
            _ if click.ctrl_key() || click.meta_key() || click.shift_key() || click.alt_key() => {}
            _ => {
                if let Some(href) = value("a[href^='./']", "href") {
                    event.prevent_default();
                    app.emit(Ask::Go(
                        href.strip_prefix("./?").unwrap_or_default().to_owned(),
                    ));
                }
            }
        }
    });
    let [stray_press, stray_click] = double_click::guard();
    [
        click,
        stray_press,
        stray_click,
        EventListener::new(&window(), "popstate", move |_| {
            arrive(Route::current(), &page)
        }),
        EventListener::new(&window(), "pagehide", |_| jobs::suspend()),
        EventListener::new(&window(), "pageshow", |_| jobs::resume()),
    ]
}

fn mark_page(route: Option<Route>) {
    let (tab, name) = match route
        .as_ref()
        .map(|route| (&route.link.source, route.link.setup.mode))
    {
        Some((Source::Daily(_), _)) => ("daily", "Daily"),
        Some((_, mode)) => (mode.word(), words::game(mode)),
        None => {
            dom::focus(".refused button");
            ("none", "Link refused")
        }
    };
    dom::set_current(tab, &format!("{name} · Hunch"));
}

fn refused(why: String, app: &Callback<Ask>) -> Html {
    html! {
        <div class="refused" key="refused">
            <h1>{ "This link cannot be played" }</h1>
            <p role="alert">{ why }</p>
            { button("primary", "Play a random round", app.reform(|_| Ask::Go(String::new()))) }
        </div>
    }
}
