//! Walks through the steps of a position, from what the notes hold.

use hunch_formats::Note;
use hunch_protocol::coach::{Fact, Question};
use hunch_protocol::hint::{self, Hint, NextHint};
use yew::prelude::*;

use crate::state::job::{Work, use_job};

/// The hint for one position.
#[derive(Clone, PartialEq)]
pub struct Steps {
    /// It stays until the next has come.
    pub hint: Option<Hint>,
    pub work: Work,
    pub next: Callback<()>,
}

#[derive(Default)]
struct Walk {
    /// What the steps passed have shown, marked or not.
    passed: Vec<Fact>,
    /// What the step on show was asked with. Marking it must not move the hint on.
    held: Option<Vec<Fact>>,
    hint: Option<Hint>,
}

/// The first step is fetched while the hint is still closed, which it is at no `presses`.
#[hook]
pub fn use_steps(question: &Question, notes: &[Note], presses: u32) -> Steps {
    let (walk, redraw) = (use_mut_ref(Walk::default), use_force_update());
    let held = {
        let mut walk = walk.borrow_mut();
        if presses == 0 {
            *walk = Walk::default();
        }
        let is_refuted = |fact: &Fact| {
            fact.opposite()
                .is_some_and(|other| walk.passed.contains(&other))
        };
        let noted = notes
            .iter()
            .map(|&note| hint::fact(note))
            .filter(|fact| !is_refuted(fact));
        let held = walk
            .held
            .clone()
            .unwrap_or_else(|| noted.chain(walk.passed.clone()).collect());
        walk.held = (presses > 0).then(|| held.clone());
        held
    };
    let job = use_job(Some(NextHint(question.clone(), held)), presses);
    if job.reply.is_some() {
        walk.borrow_mut().hint = job.reply;
    }
    let hint = walk.borrow().hint.clone();
    let shown = hint.as_ref().map(Hint::gives).unwrap_or_default();
    let next = Callback::from(move |()| {
        let mut walk = walk.borrow_mut();
        walk.passed.extend(&shown);
        walk.held = None;
        drop(walk);
        redraw.force_update();
    });
    Steps {
        hint,
        work: job.work,
        next,
    }
}
