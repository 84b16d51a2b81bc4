//! A game, held by its component and saved as it changes.

use std::rc::Rc;

use gloo::events::EventListener;
use gloo::utils::window;
use hunch_session::{Action, Game, Kept, Refusal, Session, Slot, Trouble};
use hunch_text::refusal;
use yew::prelude::*;

use super::outbox;
use crate::browser::clock::Device;
use crate::browser::keys;
use crate::browser::storage::Storage;
use crate::nav::{self, Topic};

/// The events by which a tab is shown again, and takes in what other tabs did.
const SHOWN: [&str; 4] = ["visibilitychange", "focus", "pageshow", CATCH_UP];
const CATCH_UP: &str = "hunch-catch-up";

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

    /// The `session` inside the game, whose actions `wrap` makes the game's own.
    pub fn inner(&self, session: &Rc<Session>, wrap: fn(Action) -> G::Action) -> Play {
        Play {
            game: session.clone(),
            act: self.act.reform(wrap),
        }
    }
}

/// A context: the games inside it are those of the teacher's lesson with this name.
#[derive(Clone, PartialEq)]
pub struct Stage(pub String);

#[hook]
pub fn use_game<G>(slot: &Slot<G>) -> Play<G>
where
    G: Game,
{
    let slot = use_context().map_or_else(|| slot.clone(), |Stage(name)| slot.on_stage(&name));
    let held = use_mut_ref(|| report(slot.open(&mut Storage, &mut Device)));
    let (game, redraw) = (held.borrow().clone(), use_force_update());
    keys::use_catching_up();
    let (watched_slot, watched, watcher) = (slot.clone(), held.clone(), redraw.clone());
    use_when_shown(Callback::from(move |()| {
        let newer = watched_slot.newer(&watched.borrow(), &Storage, &mut Device);
        if let Some(newer) = newer {
            watched.replace(Rc::new(newer));
            watcher.force_update();
        }
    }));
    let act = Callback::from(move |action| {
        let meant = held.borrow().clone();
        held.replace(report(slot.apply(
            &meant,
            action,
            &mut Storage,
            &mut Device,
        )?));
        keys::hold();
        redraw.force_update();
        Ok(())
    });
    Play { game, act }
}

/// Calls the first `look` that it was given whenever the tab is shown again.
#[hook]
pub fn use_when_shown(look: Callback<()>) {
    use_memo((), move |()| {
        SHOWN.map(|event| {
            let look = look.clone();
            EventListener::new(&window(), event, move |_| look.emit(()))
        })
    });
}

/// Has the game on show take in its newest save now.
pub fn catch_up() {
    if let Ok(event) = Event::new(CATCH_UP) {
        window().dispatch_event(&event).ok();
    }
}

fn report<G>(
    Kept {
        game,
        trouble,
        results,
    }: Kept<G>,
) -> Rc<G> {
    // That a save was set aside stays true. Any other notice goes when its cause does.
    let topic = match trouble {
        Some(Trouble::SetAside) => Topic::DamagedSave,
        _ => Topic::SavingRound,
    };
    nav::notify(topic, trouble.map(refusal::saving));
    results.into_iter().for_each(outbox::post);
    Rc::new(game)
}
