//! One step of reasoning on its card, lit on the board.

use hunch_formats::Note;
use hunch_protocol::coach::Question;
use hunch_protocol::hint::{Hint, note};
use hunch_rules::Board;
use hunch_session::Marking;
use hunch_text::{Message, hints, msg, reasons};
use yew::prelude::*;

use super::card::{card, failed};
use super::lit::Lit;
use super::walk::Steps;
use crate::browser::dom;
use crate::browser::words::say;
use crate::state::job::Work;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub question: Question,
    pub steps: Steps,
    pub notes: Vec<Note>,
    pub mark: Callback<Marking>,
    pub light: Callback<Lit>,
    pub close: Callback<()>,
}

#[component]
pub fn StepCard(props: &Props) -> Html {
    let Props {
        question,
        steps,
        notes,
        close,
        ..
    } = props;
    // Which of a supposition's inner steps is on show, and of which hint.
    let inside = use_state(|| None::<(Hint, usize)>);
    let page = inside
        .as_ref()
        .filter(|inside| Some(&inside.0) == steps.hint.as_ref())
        .map(|inside| inside.1);
    let outer = steps.hint.as_ref().and_then(Hint::step);
    let inner = outer
        .zip(page)
        .and_then(|(outer, page)| outer.steps.get(page));
    let lit = inner.or(outer).map(|step| Lit {
        rows: step.rows.clone(),
        tiles: step.tiles(&question.turns),
        is_step: true,
    });
    let light = props.light.clone();
    use_effect_with(lit.unwrap_or_default(), move |lit| {
        light.emit(lit.clone());
        dom::reveal_soon(".history [data-cited]");
    });
    let hint = match (&steps.hint, steps.work) {
        (_, Work::Unreachable) | (None, Work::Done) => return failed(close),
        (None, _) => {
            return card(
                say!("hint"),
                html! { <p class="quiet">{ say!("hint-thinking") }</p> },
                close,
            );
        }
        (Some(hint), _) => hint,
    };
    let (title, text) = match (outer.zip(inner).zip(page), question.settings.board) {
        (Some(((outer, inner), page)), Board::Codes(shape)) => (
            hints::inner_title(outer, page),
            reasons::step(inner, &question.turns, shape),
        ),
        _ => (Some(hints::title(hint)), hints::text(hint, question)),
    };
    let written: Vec<Note> = hint.gives().into_iter().filter_map(note).collect();
    let (is_step, is_marked) = (
        !written.is_empty(),
        written.iter().all(|note| notes.contains(note)),
    );
    let pages = outer.map_or(0, |outer| outer.steps.len());
    let turned = Some(page.map_or(0, |page| page + 1))
        .filter(|&page| page < pages)
        .map(|page| (hint.clone(), page));
    let body = html! {
        <>
            <output name="reason" aria-live="off">{ text.as_ref().map(say) }</output>
            if is_step {
                <div class="buttons">
                    if pages > 0 {
                        <button type="button" onclick={move |_| inside.set(turned.clone())}>{ say(&turn_label(page, pages)) }</button>
                    }
                    <button type="button" class={if is_marked { "done" } else { "primary" }}
                        onclick={props.mark.reform(move |_| Marking::Write(written.clone()))}>{ say!("hint-mark") }</button>
                    <button type="button" class={is_marked.then_some("primary")} onclick={steps.next.reform(drop)}>{ say!("hint-next-step") }</button>
                </div>
            }
        </>
    };
    card(title.as_ref().map(say).unwrap_or_default(), body, close)
}

fn turn_label(page: Option<usize>, pages: usize) -> Message {
    match page {
        None => msg!("hint-why"),
        Some(page) if page + 1 < pages => msg!("hint-go-on"),
        Some(_) => msg!("hint-sum-up"),
    }
}
