//! Addresses, and what any part of the page can have opened or said.

use std::cell::RefCell;
use std::rc::Rc;

use hunch_formats::{Day, Drawn, Link, Mode, Pieces, Record};
use hunch_session::{Address, Session, Slot};
use hunch_text::Message;
use yew::Callback;

use crate::browser::clock::{self, Device};
use crate::browser::storage::Storage;
use crate::browser::{address, dom, keys, pieces};

/// What opens over the game.
#[derive(Clone)]
pub enum Sheet {
    Rules,
    /// Custom game, which starts from the game on show.
    Custom,
    /// Play a friend.
    Friend,
    Settings,
    Statistics,
    /// For this game, or else the one on show.
    Challenge(Option<Mode>),
    Class,
    Calendar,
    Review(Rc<Record>),
    /// A review that leads back to Statistics.
    PastRound(Drawn<Rc<Record>>),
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
    Arrive(Address),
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

pub fn here() -> Address {
    let held_day = Day::parse(&address::note());
    Address::new(
        &(address::query() + &address::fragment()),
        held_day.unwrap_or_else(clock::today),
    )
}

/// Keeps this address on `day` through a reload, so that midnight takes no round away.
pub fn hold_day(day: Option<Day>) {
    address::set_note(&day.map(|day| day.to_string()).unwrap_or_default());
}

/// Opens `query`, which has no `?`.
pub fn go(query: &str) {
    address::push(query);
    if let Ok(slot) = here().rounds() {
        slot.leave_practice(&mut Storage);
    }
    arrive();
}

pub fn go_to_todays_daily() {
    hold_day(None);
    go("daily");
}

/// Opens `link`, at a new round if its last has ended.
pub fn start(plain: Link, pieces: Pieces) {
    Slot::of(plain.clone().into()).start_over(&mut Storage, &mut Device);
    go(&Drawn { plain, pieces }.query());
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
    let address = here();
    pieces::show(Pieces::of(&address.query));
    order(Order::Arrive(address));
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
    show(Some(sheet));
}

pub fn close_sheet() {
    if let Some(dialog) = dom::open_dialog() {
        dialog.close();
    }
    show(None);
}

fn show(sheet: Option<Sheet>) {
    let of_past_round = match &sheet {
        Some(Sheet::PastRound(round)) => Some(round.pieces),
        _ => None,
    };
    // What the screen drew meanwhile has the past round's pieces.
    if pieces::show_instead(of_past_round) {
        redraw();
    }
    order(Order::Show(sheet));
}

pub fn notify(topic: Topic, notice: Option<Message>) {
    order(Order::Notify(topic, notice));
}
