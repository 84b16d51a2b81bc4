//! A game's state, held by its component. Saving is a side effect of it.

mod reducer;
mod slot;

use std::rc::Rc;

use hunch_formats::{Link, Origin, Played, Record, Sitting, Stamp, dice};
use hunch_rules::Move;
use yew::prelude::*;

use crate::app::Ask;
use crate::browser::{clock, entropy};
use crate::outbox;
use crate::route::Route;

pub use reducer::{Action, seats};
use reducer::{Deal, State};
pub use slot::Slot;

/// A game as one render sees it, and the ways to change it.
#[derive(Clone, PartialEq)]
pub struct Game {
    pub link: Rc<Link>,
    pub sitting: Rc<Sitting>,
    pub app: Callback<Ask>,
    dispatcher: UseReducerDispatcher<State>,
}

impl Game {
    pub fn act(&self, action: Action) {
        self.dispatcher.dispatch(action);
    }

    pub fn play(&self, played: Move) {
        // Stamped as it ends, not as it starts: two tabs can take up the same saved round.
        let (id, ended) = (entropy::unique_id(), clock::now());
        self.act(Action::Play(played, Stamp { id, ended }));
    }

    pub fn next_round(&self) {
        match self.played().map(|played| played.origin) {
            // A retry lives at an address of its own, which does not outlast the tab.
            Some(Origin::Retry) => self.app.emit(Ask::Start(self.link.clone())),
            _ => self.act(Action::Next(deal(&self.link))),
        }
    }

    /// A click handler that does `what` with this game.
    pub fn on_click(&self, what: impl Fn(&Self) + 'static) -> Callback<MouseEvent> {
        let game = self.clone();
        Callback::from(move |_| what(&game))
    }

    pub fn played(&self) -> Option<&Played> {
        self.sitting.played()
    }

    /// The round, once it has ended.
    pub fn record(&self) -> Option<Record> {
        Some(Record {
            stamp: self.sitting.stamp.clone()?,
            played: self.played()?.clone(),
            grade: None,
        })
    }
}

fn deal(link: &Link) -> Deal {
    Deal {
        random: dice::draw(link.setup.settings.board, &mut entropy::roll),
        today: clock::today(),
    }
}

#[hook]
pub fn use_game(route: &Route, app: &Callback<Ask>) -> Game {
    let slot = use_memo((), |()| Slot::of(route));
    let state = use_reducer(|| State::open(route.link.clone(), slot.load(), deal(&route.link)));
    let game = Game {
        link: route.link.clone(),
        sitting: state.sitting.clone(),
        app: app.clone(),
        dispatcher: state.dispatcher(),
    };
    // A round that had ended before this visit is in the history, or was erased from it.
    let posted = use_mut_ref(|| game.sitting.stamp.clone());
    // Not an effect: Yew can put those off past a paint, and what is on screen must be saved.
    use_memo(game.sitting.clone(), |sitting| {
        let is_new = |record: &Record| posted.replace(Some(record.stamp.clone())) != sitting.stamp;
        if let Some(record) = game.record().filter(is_new)
            && record.played.origin != Origin::Retry
        {
            outbox::post(&record, &game.app);
        }
        if let Some(notice) = slot.save(sitting) {
            game.app.emit(Ask::Warn(notice));
        }
    });
    game
}
