//! Addresses, and what any part of the page can have opened or said.

use std::cell::RefCell;
use std::rc::Rc;

use hunch_formats::{Day, Fields, Link, LinkError, Record};
use hunch_session::{Session, Slot, World};
use hunch_text::Message;
use yew::Callback;

use crate::browser::clock::{self, Device};
use crate::browser::storage::Storage;
use crate::browser::{address, dom, keys};

/// Sets a second try apart from the round that its link has going. A tag may follow.
const RETRY: &str = "#retry";

/// What the address asks for.
#[derive(Clone, PartialEq)]
pub enum Route {
    Game(Slot),
    /// These two carry the query, which their own parts read.
    Puzzle(String),
    Analyse(String),
    Refused(LinkError),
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
            _ => {}
        }
        let held_day = address::note().and_then(|note| Day::parse(&note));
        match Link::parse(&query, held_day.unwrap_or_else(clock::today)) {
            Ok(link) => Self::Game(match address::fragment().strip_prefix(RETRY) {
                Some(tag) => Slot::for_retry(link.into(), tag),
                None => Slot::new(link.into()),
            }),
            Err(error) => Self::Refused(error),
        }
    }

    /// The session on show, if it is one of the three games'.
    pub fn session(&self) -> Option<Session> {
        match self {
            Self::Game(slot) => slot.load(&Storage),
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
    go(&format!("{}{RETRY}{tag}", link.query()));
}

pub fn arrive(route: Route) {
    // First, because the game cannot take the focus from behind a dialog.
    close_sheet();
    keys::hold();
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
