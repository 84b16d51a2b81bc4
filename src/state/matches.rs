//! A match, held by its component and saved as it changes.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use hunch_formats::together::MatchLink;
use hunch_session::together::{KeptMatch, Match, MatchAction, MatchPhase, MatchSlot};
use hunch_session::{Action, Refusal, Session};
use yew::prelude::*;

use super::outbox;
use super::session::{Play, tell_trouble};
use crate::browser::clock::Device;
use crate::browser::keys;
use crate::browser::storage::Storage;

/// A match as one render sees it, and the way to change it.
#[derive(Clone)]
pub struct MatchPlay {
    pub game: Rc<Match>,
    pub act: Callback<MatchAction, Result<(), Refusal>>,
}

impl MatchPlay {
    /// For an action that the screen offers only when it has a place.
    pub fn offer(&self, action: MatchAction) {
        self.act.emit(action).ok();
    }

    pub fn on_click(&self, action: MatchAction) -> Callback<MouseEvent> {
        let play = self.clone();
        Callback::from(move |_| play.offer(action.clone()))
    }

    /// `session`, which is the round of `side`, as the boards and the hint take it.
    pub fn side(&self, side: usize, session: Rc<Session>) -> Play {
        let act = self.act.clone();
        let act = Callback::from(move |action: Action| match action {
            Action::Mark(marking) => act.emit(MatchAction::Mark(side, marking)),
            Action::Hinted => act.emit(MatchAction::Hinted),
            _ => Err(Refusal::OutOfTurn),
        });
        Play { session, act }
    }
}

struct Held {
    slot: MatchSlot,
    game: Rc<Match>,
    /// Guesses that were entered while the computer was thinking.
    early: VecDeque<String>,
}

#[hook]
pub fn use_match(link: MatchLink) -> MatchPlay {
    let held = use_mut_ref(|| {
        let slot = MatchSlot::new(link);
        let game = report(slot.open(&mut Storage, &mut Device));
        Held {
            slot,
            game,
            early: VecDeque::new(),
        }
    });
    let redraw = use_force_update();
    keys::use_catching_up();
    let game = held.borrow().game.clone();
    let act = Callback::from(move |action: MatchAction| {
        apply(&held, action)?;
        keys::hold();
        redraw.force_update();
        Ok(())
    });
    MatchPlay { game, act }
}

fn apply(held: &RefCell<Held>, action: MatchAction) -> Result<(), Refusal> {
    let Held { slot, game, early } = &mut *held.borrow_mut();
    if let (MatchAction::Enter(text), MatchPhase::Thinking) = (&action, game.phase()) {
        game.link()
            .setup()
            .settings
            .board
            .read(text)
            .map_err(Refusal::Entry)?;
        early.push_back(text.clone());
        return Ok(());
    }
    let mut next = Some(action);
    while let Some(action) = next.take() {
        let before = game.record();
        *game = report(slot.apply(game, action, &mut Storage, &mut Device)?);
        if let Some(record) = game.record().filter(|_| before.is_none()) {
            outbox::post_item(&record.item());
        }
        match game.phase() {
            MatchPhase::Guessing(_) => next = early.pop_front().map(MatchAction::Enter),
            MatchPhase::Thinking => {}
            _ => early.clear(),
        }
    }
    Ok(())
}

fn report(KeptMatch { game, trouble }: KeptMatch) -> Rc<Match> {
    tell_trouble(trouble);
    Rc::new(game)
}
