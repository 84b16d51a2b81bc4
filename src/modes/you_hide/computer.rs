//! The computer's guesses. The code that asks the coach is a part of its own, fetched after the first screen.

use std::any::Any;
use std::cell::RefCell;
use std::rc::Rc;

use hunch_protocol::coach::{Advice, Question, Reply, Request};
use hunch_rules::Value;
use hunch_session::{Action, Phase};
use hunch_text::{Message, msg};
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::state::job;
use crate::state::session::Play;

/// Dropping it cancels the coach's work.
type Thinking = Box<dyn Any>;
/// Hears nothing if the coach cannot be had.
type Listener = Callback<Option<Advice>>;

part!(COMPUTER as computer: fn(Question, Listener) -> Thinking = ask_coach, words []);

fn ask_coach(question: Question, listener: Listener) -> Thinking {
    Box::new(job::start(&Request::Guess(question), move |mut replies| {
        listener.emit(match replies.pop() {
            Some(Reply::Advice(advice)) => Some(advice),
            _ => None,
        })
    }))
}

/// Thinks for as long as what it gives is kept.
fn think(question: Question, listener: Listener) -> Rc<RefCell<Option<Thinking>>> {
    let thinking = Rc::new(RefCell::new(None));
    let wanted = Rc::downgrade(&thinking);
    spawn_local(async move {
        match (COMPUTER.entry().await, wanted.upgrade()) {
            (Ok(ask), Some(thinking)) => drop(thinking.replace(Some(ask(question, listener)))),
            (Err(_), Some(_)) => listener.emit(None),
            (_, None) => {}
        }
    });
    thinking
}

/// Makes the computer's guesses, and gives what must be said of the one that waits.
#[hook]
pub fn use_computer(play: &Play) -> Option<Message> {
    let asked = match play.session.phase() {
        Phase::Thinking(round) => Some(Question::from(round)),
        _ => None,
    };
    let last = use_mut_ref(|| None::<(usize, Value, Option<Message>)>);
    let (guesser, made) = (play.clone(), last.clone());
    let guess = move |advice: Option<Advice>| {
        let session = &guesser.session;
        let (guess, caveat) = match advice {
            Some(advice) => (
                Some(advice.guess),
                (!advice.exact).then(|| msg!("hide-estimate")),
            ),
            None => (
                session.position().middle(),
                Some(msg!("hide-without-coach")),
            ),
        };
        if let Some(guess) = guess {
            made.replace(Some((session.turns().len(), guess, caveat)));
            guesser.offer(Action::Guess(guess));
        }
    };
    use_memo(asked, |asked| {
        asked.clone().map(|question| think(question, guess.into()))
    });
    // The player may have put another guess in the computer's place.
    let (turns, guess, caveat) = last.borrow().clone()?;
    match play.session.phase() {
        Phase::Answering(round, waiting) if waiting == guess && round.turns().len() == turns => {
            caveat
        }
        _ => None,
    }
}
