//! A game, held by its component and saved as it changes.

use std::rc::Rc;

use hunch_formats::Pieces;
use hunch_session::{Action, Game, Kept, Refusal, Session, Slot, Trouble, retry};
use hunch_text::refusal;
use yew::prelude::*;

use super::outbox;
use crate::browser::clock::Device;
use crate::browser::storage::Storage;
use crate::browser::{address, keys, pieces};
use crate::nav::{self, Topic};

/// A game as one render sees it, and the way to change it.
#[derive(Clone)]
pub struct Play<G: Game = Session> {
    pub game: Rc<G>,
    /// Works on the latest state, even if that has not been drawn yet.
    pub act: Callback<G::Action, Result<(), Refusal>>,
}

impl<G: Game> PartialEq for Play<G> {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.game, &other.game)
    }
}

impl<G: Game> Play<G> {
    /// For an action that the screen offers only when it has a place.
    pub fn offer(&self, action: G::Action) {
        self.act.emit(action).ok();
    }

    pub fn on_click(&self, action: G::Action) -> Callback<MouseEvent> {
        let play = self.clone();
        Callback::from(move |_| play.offer(action.clone()))
    }
}

#[hook]
pub fn use_game<G>(slot: &Slot<G>) -> Play<G>
where
    G: Game,
{
    let held = use_mut_ref(|| {
        let slot = slot.clone().drawn_with(pieces::shown());
        pieces::show(slot.pieces());
        let game = report(slot.open(&mut Storage, &mut Device), slot.pieces());
        (slot, game)
    });
    let redraw = use_force_update();
    keys::use_catching_up();
    let game = held.borrow().1.clone();
    let act = Callback::from(move |action| {
        let (slot, before) = held.borrow().clone();
        let after = report(
            slot.apply(&before, action, &mut Storage, &mut Device)?,
            slot.pieces(),
        );
        held.borrow_mut().1 = after;
        keys::hold();
        redraw.force_update();
        Ok(())
    });
    Play { game, act }
}

/// [`use_game`] for rounds. A second try lives at an address of its own, and the rounds after it do not.
#[hook]
pub fn use_rounds(slot: &Slot<Session>) -> Play {
    let Play { game, act } = use_game(slot);
    let link = game.link().clone();
    let act = Callback::from(move |action| {
        let fragment = address::fragment();
        match retry::class_of(&fragment, &Storage) {
            _ if action != Action::Next || !fragment.starts_with(retry::FRAGMENT) => {
                return act.emit(action);
            }
            Some(class) => nav::go(&pieces::keep(&format!("{class}{}", retry::GO_ON))),
            None => nav::start((*link).clone(), pieces::shown()),
        }
        Ok(())
    });
    Play { game, act }
}

fn report<G>(
    Kept {
        game,
        trouble,
        results,
    }: Kept<G>,
    pieces: Pieces,
) -> Rc<G> {
    // That a save was set aside stays true. Any other notice goes when its cause does.
    let topic = match trouble {
        Some(Trouble::SetAside) => Topic::DamagedSave,
        _ => Topic::SavingRound,
    };
    nav::notify(topic, trouble.map(refusal::saving));
    results
        .into_iter()
        .for_each(|post| outbox::post(post, pieces));
    Rc::new(game)
}
