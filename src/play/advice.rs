//! The hint for a position. The coach starts while the player thinks, and searches at length only when asked.

use hunch_protocol::coach::{Question, Request};
use hunch_session::Action;
use yew::prelude::*;

use super::best::{best_body, best_of, best_title, searching};
use super::card::{card, failed};
use super::lit::Lit;
use super::step_card::StepCard;
use super::walk::use_steps;
use crate::state::job::{Standing, use_job};
use crate::state::session::Play;

#[derive(Clone, PartialEq, Properties)]
pub struct Props {
    pub play: Play,
    pub presses: u32,
    pub light: Callback<Lit>,
    pub close: Callback<()>,
}

/// Each position starts afresh.
pub fn advice(props: Props) -> Html {
    let session = &props.play.session;
    let key = format!("{}/{}", session.sitting().number, session.turns().len());
    let question = session.round().map(Question::from);
    html! { if let Some(question) = question { <Advice {key} {question} asked={props} /> } }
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
        ref light,
        ref close,
    } = asked;
    let notes = play.session.notes().all().to_vec();
    let steps = use_steps(question, &notes, presses);
    // The step is quick and wanted first, so the search waits for it.
    let may_search = use_mut_ref(|| false);
    *may_search.borrow_mut() |= steps.standing == Standing::Done || presses > 1;
    let first = use_job(
        may_search.borrow().then(|| Request::Best(question.clone())),
        presses,
    );
    let digs = presses > 1
        && first.standing == Standing::Done
        && best_of(&first).is_some_and(|best| !best.0.exact);
    let deep = use_job(digs.then(|| Request::DeepBest(question.clone())), presses);
    let best = best_of(&deep).or(best_of(&first));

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
        (_, Some((advice, purpose))) => {
            let standing = if digs { deep.standing } else { first.standing };
            let bar = html! { <div aria-live="off">{ searching(standing) }</div> };
            card(
                best_title(advice),
                html! { <>{ best_body(question, advice, purpose) }{ bar }</> },
                close,
            )
        }
        _ if matches!(first.standing, Standing::Unreachable | Standing::Done) => failed(close),
        _ => card(
            say!("best-guess"),
            html! { <p class="quiet">{ say!("hint-thinking") }</p> },
            close,
        ),
    }
}
