//! The hint for a position. The coach starts while the player thinks, and searches at length only when asked.

use std::cell::Cell;

use hunch_protocol::coach::{BestGuess, FindBest, ProveBest, Question};
use hunch_protocol::hint::Focus;
use hunch_session::Action;
use yew::prelude::*;

use super::best::{best_body, best_title, searching};
use super::card::{card, failed};
use super::lit::Lit;
use super::step_card::StepCard;
use super::walk::use_steps;
use crate::state::game::Play;
use crate::state::job::{Work, use_job};

#[derive(Clone, PartialEq, Properties)]
pub struct Props {
    pub play: Play,
    /// 1 for the step, and more for the best guess.
    pub presses: u32,
    /// Counts the presses that met a failure too. Each tries the coach again.
    pub tries: u32,
    pub light: Callback<Lit>,
    pub close: Callback<()>,
}

/// Each round starts afresh.
pub fn advice(props: Props) -> Html {
    let session = &props.play.game;
    let key = session.number();
    let question = Question::from(session.round());
    html! { <><Advice {key} {question} asked={props} /></> }
}

#[derive(PartialEq, Properties)]
struct AdviceProps {
    question: Question,
    asked: Props,
}

#[component]
fn Advice(AdviceProps { question, asked }: &AdviceProps) -> Html {
    let &Props {
        ref play,
        presses,
        tries,
        ref light,
        ref close,
    } = asked;
    let notes = play.game.notes().all().to_vec();
    let steps = use_steps(
        question,
        play.game.notes(),
        Focus::Newest,
        presses == 1,
        tries,
    );
    // The step is quick and wanted first, so the search waits for it.
    let may_search = use_memo(question.turns.len(), |_| Cell::new(false));
    may_search.set(may_search.get() || steps.work == Work::Done || presses > 1);
    let first = use_job(may_search.get().then(|| FindBest(question.clone())), tries);
    let digs = presses > 1
        && first.work == Work::Done
        && first.reply.as_ref().is_some_and(|best| !best.advice.exact);
    let deep = use_job(digs.then(|| ProveBest(question.clone())), tries);
    let best = deep.reply.as_ref().or(first.reply.as_ref());

    let (hinted, unlight) = (play.clone(), light.clone());
    use_effect_with(
        presses > 0 && (steps.hint.is_some() || best.is_some()),
        move |&shown| {
            if shown {
                hinted.offer(Action::Hinted);
            }
        },
    );
    use_effect_with(presses > 1, move |&shows_best| {
        if shows_best {
            unlight.emit(Lit::default());
        }
    });
    let marker = play.clone();
    let mark = Callback::from(move |marking| marker.offer(Action::Mark(marking)));
    match (presses, best) {
        (0, _) => Html::default(),
        (1, _) => {
            html! { <StepCard question={question.clone()} {steps} {notes} {mark} {light} {close} /> }
        }
        (_, Some(BestGuess { advice, purpose })) => {
            let work = if digs { deep.work } else { first.work };
            let bar = html! { <div aria-live="off">{ searching(work) }</div> };
            card(
                best_title(advice),
                html! { <>{ best_body(question, advice, purpose) }{ bar }</> },
                close,
            )
        }
        _ if matches!(first.work, Work::Unreachable | Work::Done) => failed(close),
        _ => card(
            say!("best-guess"),
            html! { <p class="quiet">{ say!("hint-thinking") }</p> },
            close,
        ),
    }
}
