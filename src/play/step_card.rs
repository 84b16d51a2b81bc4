//! One step of reasoning on its card, lit on the board.

use hunch_formats::Note;
use hunch_protocol::coach::{Fact, Question, Step};
use hunch_protocol::hint::{self, Hint};
use hunch_rules::Turn;
use hunch_session::Marking;
use hunch_text::hints::{self, Wording};
use hunch_text::{Message, msg};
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
    let (page, light) = (steps.page, props.light.clone());
    let lit = (steps.hint.as_ref()).and_then(|hint| lit(hint, page, &question.turns));
    use_effect_with(lit.unwrap_or_default(), move |lit| {
        light.emit(lit.clone());
        dom::reveal_soon(".history [data-cited]");
    });
    let (shows, mark) = (steps.hint.as_ref().map(Hint::gives), props.mark.clone());
    use_effect_with(shows.unwrap_or_default(), move |facts| {
        if !facts.is_empty() {
            mark.emit(Marking::Shown(facts.clone()));
        }
    });
    let hint = match (&steps.hint, steps.work) {
        (_, Work::Unreachable) | (None, Work::Done) => return failed(close),
        (None, _) => {
            let thinking = html! { <p class="quiet">{ say!("hint-thinking") }</p> };
            return card(say!("hint"), thinking, close);
        }
        (Some(hint), _) => hint,
    };
    let Some(Wording {
        title,
        text,
        lines,
        ending,
    }) = hints::wording(hint, page, question)
    else {
        return failed(close);
    };
    let (gives, pages) = (hint.gives(), hint.pages());
    let written: Vec<Note> = gives.iter().copied().filter_map(hint::note).collect();
    let is_marked = written.iter().all(|note| notes.contains(note));
    let body = html! {
        <>
            <output name="reason" aria-live="off">
                { text.as_ref().map(say) }
                if !lines.is_empty() {
                    <span role="list" class="lines-of-proof">
                        for line in &lines { <span role="listitem">{ " " }{ say(line) }</span> }
                    </span>
                }
                if let Some(ending) = &ending { { " " }<b>{ say(ending) }</b> }
            </output>
            if !gives.is_empty() {
                <div class="buttons">
                    if pages > 0 {
                        <button type="button" onclick={steps.turn_page.reform(drop)}>{ say(&turn_label(page, pages)) }</button>
                    }
                    if !written.is_empty() {
                        <button type="button" class={if is_marked { "done" } else { "primary" }}
                            onclick={props.mark.reform(move |_| Marking::Write(written.clone()))}>{ say!("hint-mark") }</button>
                    }
                    <button type="button" class={is_marked.then_some("primary")} onclick={steps.next.reform(drop)}>{ say!("hint-next-step") }</button>
                </div>
            }
        </>
    };
    card(say(&title), body, close)
}

/// A supposition is pencilled in as far as it has been followed.
fn lit(hint: &Hint, page: Option<usize>, turns: &[Turn]) -> Option<Lit> {
    let outer = hint.step()?;
    let (step, followed): (_, &[Step]) = match (page, hint.whole()) {
        (Some(page), _) => (outer.steps.get(page)?, &outer.steps[..=page]),
        (None, Some(_)) => (outer, &outer.steps),
        (None, None) => (outer, &[]),
    };
    let assumed = outer.assumes.filter(|_| !followed.is_empty());
    let found = followed.iter().flat_map(|inner| &inner.gives);
    let pencilled = outer.uses.iter().chain(&assumed).chain(found);
    let clash = followed.last().filter(|inner| inner.gives.is_empty());
    let lettered = followed.iter().filter(|_| page.is_none());
    let tiles = step.tiles(turns);
    let mut rows = Vec::from_iter(tiles.iter().map(|tile| tile.0));
    rows.dedup();
    Some(Lit {
        rows,
        tiles,
        pencilled: pencilled.copied().filter_map(hint::note).collect(),
        supposed: assumed.map(|assumed| match assumed {
            Fact::At { digit, place } | Fact::NotAt { digit, place } => (digit, Some(place)),
            _ => (assumed.digit(), None),
        }),
        lettered: lettered.map(|inner| inner.rows.clone()).collect(),
        broken: clash.map(|clash| clash.rows.clone()).unwrap_or_default(),
    })
}

fn turn_label(page: Option<usize>, pages: usize) -> Message {
    match page {
        None => msg!("hint-why"),
        Some(page) if page + 1 < pages => msg!("hint-go-on"),
        Some(_) => msg!("hint-sum-up"),
    }
}
