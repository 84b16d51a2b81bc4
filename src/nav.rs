//! Addresses, and what any part of the page can have opened or said.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use hunch_formats::{Day, Fields, Link, LinkError, Problem, Record};
use hunch_session::{Session, Shelf, Shelves, Slot, World};
use hunch_text::Message;
use yew::Callback;

use crate::browser::clock::{self, Device};
use crate::browser::storage::Storage;
use crate::browser::{address, dom, keys};

/// Sets a second try apart from the round that its link has going. A tag may follow.
const RETRY: &str = "#retry";

/// What a link with an unknown mode is offered. `Link` knows only the three games.
const MODES: &[&str] = &[
    "solo", "duel", "bulls", "match", "puzzle", "analyse", "class", "results",
];

/// What the address asks for.
#[derive(Clone, PartialEq)]
pub enum Route {
    Game(Slot),
    /// These two carry the query, which their own parts read.
    Puzzle(String),
    Analyse(String),
    /// With its query, which is read by a part that is downloaded later.
    Together(Together, String),
    Refused(LinkError),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Together {
    Match,
    Class,
    /// A reply, or the results that are made of them.
    Replies,
}

/// What opens over the game.
#[derive(Clone)]
pub enum Sheet {
    Games,
    Rules,
    Settings,
    Statistics,
    Challenge,
    Class,
    Calendar,
    Review(Rc<Record>),
    /// A review that leads back to Statistics.
    PastRound(Rc<Record>),
    /// The round that has just ended in this session.
    Share(Rc<Session>),
    /// The same, for a challenge or a class.
    Reply(Rc<Session>),
}

/// What a notice is about. There is one at a time for each.
#[derive(Clone, Copy, PartialEq)]
pub enum Topic {
    SavingRound,
    DamagedSave,
    SavingResults,
    /// An export, import or erasure that ended with its sheet closed.
    Transfer,
}

/// What the app is to do.
pub enum Order {
    Arrive(Route),
    Show(Option<Sheet>),
    /// With no message, the notice goes.
    Notify(Topic, Option<Message>),
}

thread_local! {
    static APP: RefCell<Callback<Order>> = RefCell::default();
    /// Where the round is kept that a class or a reply has on show.
    static INNER: RefCell<Option<Slot>> = const { RefCell::new(None) };
    static BACK_FROM_RETRY: Cell<bool> = const { Cell::new(false) };
}

pub fn set_inner_slot(slot: Slot) {
    INNER.set(Some(slot));
}

pub fn send_orders_to(app: Callback<Order>) {
    APP.set(app);
}

fn order(order: Order) {
    APP.with_borrow(Callback::clone).emit(order);
}

impl Route {
    pub fn current() -> Self {
        let query = address::query();
        let fields = Fields::of_link(&query).unwrap_or_default();
        match fields.get("mode").map(str::to_ascii_lowercase).as_deref() {
            Some("puzzle") => return Self::Puzzle(query),
            Some("analyse") => return Self::Analyse(query),
            Some("match") => return Self::Together(Together::Match, query),
            Some("class") => return Self::Together(Together::Class, query),
            Some("results" | "reply") => return Self::Together(Together::Replies, query),
            _ => {}
        }
        let held_day = address::note().and_then(|note| Day::parse(&note));
        match Link::parse(&query, held_day.unwrap_or_else(clock::today)) {
            Ok(link) => Self::Game(match address::fragment().strip_prefix(RETRY) {
                Some(tag) => Slot::for_retry(link.into(), tag),
                None => Slot::new(link.into()),
            }),
            Err(mut error) => {
                if let ("mode", Problem::NotOneOf(words)) = (error.name, &mut error.problem) {
                    *words = MODES;
                }
                Self::Refused(error)
            }
        }
    }

    /// The session on show, if it is one of the three games'.
    pub fn session(&self) -> Option<Session> {
        match self {
            Self::Game(slot) => slot.load(&Storage),
            Self::Together(..) => INNER.with_borrow(|slot| slot.as_ref()?.load(&Storage)),
            _ => None,
        }
    }
}

/// Keeps this address on `day` through a reload, so that midnight takes no round away.
pub fn hold_day(day: Option<Day>) {
    address::set_note(&day.map(|day| day.to_string()).unwrap_or_default());
}

/// Opens `query`, which has no `?`.
pub fn go(query: &str) {
    address::push(query);
    let route = Route::current();
    if let Route::Game(slot) = &route {
        slot.leave_practice(&mut Storage);
    }
    arrive(route);
}

pub fn go_to_todays_daily() {
    hold_day(None);
    go("daily");
}

/// Opens `link`, at a new round if its last has ended.
pub fn start(link: Rc<Link>) {
    Slot::new(link.clone()).start_over(&mut Storage);
    go(&link.query());
}

/// Opens a second try at an address of its own.
pub fn open_retry(retry: Session) {
    let (link, tag) = (retry.link().clone(), format!("-{}", Device.roll()));
    Slot::for_retry(link.clone(), &tag).put(retry, &mut Storage, &mut Device);
    let class = match Route::current() {
        Route::Together(Together::Class, query) => Some(query),
        _ => class_of_retry(),
    };
    go(&format!("{}{RETRY}{tag}", link.query()));
    if let Some(query) = class {
        for shelf in [Shelf::Page, Shelf::Tab] {
            Storage.set(shelf, &class_key(), &query);
        }
    }
}

/// Goes on from a second try: to the class that it came from, or else to a new round of `link`.
pub fn leave_retry(link: Rc<Link>) {
    match class_of_retry() {
        Some(query) => {
            BACK_FROM_RETRY.set(true);
            go(query.trim_start_matches('?'));
        }
        None => start(link),
    }
}

/// Whether the class that is opening was left for a second try. It says so once.
pub fn is_back_from_retry() -> bool {
    BACK_FROM_RETRY.take()
}

fn class_key() -> String {
    format!("hunch.class{}", address::fragment())
}

fn class_of_retry() -> Option<String> {
    let key = class_key();
    Storage
        .get(Shelf::Page, &key)
        .or_else(|| Storage.get(Shelf::Tab, &key))
}

pub fn arrive(route: Route) {
    // First, because the game cannot take the focus from behind a dialog.
    close_sheet();
    keys::hold();
    INNER.take();
    order(Order::Arrive(route));
}

/// Opens the game afresh from its save, behind any sheet.
pub fn redraw() {
    order(Order::Arrive(Route::current()));
}

pub fn open(sheet: Sheet) {
    order(Order::Show(Some(sheet)));
}

pub fn close_sheet() {
    if let Some(dialog) = dom::open_dialog() {
        dialog.close();
    }
    order(Order::Show(None));
}

pub fn notify(topic: Topic, notice: Option<Message>) {
    order(Order::Notify(topic, notice));
}
