//! Holds the walk through a hint, and fetches its cards from the coach.

use hunch_protocol::coach::Question;
use hunch_protocol::hint::{Focus, Hint, NextHint};
use hunch_protocol::walk::Walk;
use hunch_session::Notes;
use yew::prelude::*;

use crate::state::job::{Work, use_job};

#[derive(Clone, PartialEq)]
pub struct Steps {
    pub hint: Option<Hint>,
    /// Which of a long supposition's inner steps is on show.
    pub page: Option<usize>,
    pub work: Work,
    pub next: Callback<()>,
    pub turn_page: Callback<()>,
}

/// The first card is fetched while the hint is still closed. Each of the `tries` calls a
/// coach that failed once more.
#[hook]
pub fn use_steps(
    question: &Question,
    notes: &Notes,
    focus: Focus,
    is_open: bool,
    tries: u32,
) -> Steps {
    let (walk, redraw) = (use_mut_ref(Walk::default), use_force_update());
    walk.borrow_mut().follow(&question.turns, notes, is_open);
    let basis = walk.borrow().basis(focus);
    let job = use_job(Some(NextHint(question.clone(), basis)), tries);
    if let Some(hint) = job.reply {
        walk.borrow_mut().receive(hint);
    }
    let act = |change: fn(&mut Walk)| {
        let (walk, redraw) = (walk.clone(), redraw.clone());
        Callback::from(move |()| {
            change(&mut walk.borrow_mut());
            redraw.force_update();
        })
    };
    let (hint, page) = (walk.borrow().card().cloned(), walk.borrow().page());
    Steps {
        hint,
        page,
        work: job.work,
        next: act(Walk::pass),
        turn_page: act(Walk::turn_page),
    }
}
