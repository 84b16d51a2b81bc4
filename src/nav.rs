//! Addresses, and what any part of the page can have opened or said.

use std::cell::RefCell;
use std::rc::Rc;

use hunch_formats::{Day, LinkError, Mode, Record};
use hunch_session::{Route, Session, move_old_pegs};
use hunch_text::Message;
use yew::{Callback, Html};

use crate::browser::clock;
use crate::browser::storage::Storage;
use crate::browser::{address, dom, keys};

/// What the address opens, or why it is refused.
pub type Place = Result<Route, LinkError>;

/// What opens over the game.
#[derive(Clone)]
pub enum Sheet {
    Rules,
    /// More ways, which starts from the game on show.
    Custom,
    /// The opponents: the computer, or a friend here or far away.
    Versus,
    Settings,
    Statistics,
    /// For this game, or else the one on show.
    Challenge(Option<Mode>),
    Class,
    Calendar,
    Review(Rc<Record>),
    /// A review that leads back to Statistics.
    PastRound(Rc<Record>),
    /// The round that has just ended in this session.
    Share(Rc<Session>),
    /// The same, for a friend's secret.
    Reply(Rc<Session>),
    /// A result that is already in words, and the route that it invites to.
    Send(String, Route),
    /// A pupil's run, and the replies that this device has made for its class.
    HandIn,
    /// What a game has drawn itself, with a name for the styles and a title.
    Own(&'static str, Message, Html),
}

/// What a notice is about. There is one at a time for each.
#[derive(Clone, Copy, PartialEq)]
pub enum Topic {
    SavingRound,
    DamagedSave,
    SavingResults,
    /// An export, import or erasure that ended with its sheet closed.
    Transfer,
    OldBrowser,
}

/// What the app is to do.
pub enum Order {
    Arrive(Place),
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

pub fn here() -> Place {
    let held_day = Day::parse(&address::note());
    Route::parse(&address::current(), held_day.unwrap_or_else(clock::today))
}

/// [`here`], for a screen that is about to open.
pub fn destination() -> Place {
    move_old_pegs(&mut Storage);
    here()
}

/// Keeps this address on `day` through a reload, so that midnight takes no round away.
pub fn hold_day(day: Option<Day>) {
    address::set_note(&day.map(|day| day.to_string()).unwrap_or_default());
}

/// Opens `query`, which has no `?`.
pub fn go(query: &str) {
    address::push(query);

    arrive();
}

/// Opens the screen that the address names.
pub fn arrive() {
    // First, because the game cannot take the focus from behind a dialog.
    close_sheet();
    keys::hold();
    redraw();
}

/// Opens the game afresh from its save, behind any sheet.
pub fn redraw() {
    order(Order::Arrive(destination()));
}

/// Follows Back or Forward. Back from a sheet only closes it.
pub fn follow_history() {
    match (address::has_left_spare_entry(), dom::open_dialog()) {
        (true, Some(_)) => close_sheet(),
        (true, None) => address::back(),
        (false, _) => arrive(),
    }
}

pub fn open(sheet: Sheet) {
    address::add_spare_entry();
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
