//! The codes that fit, the best next guess and the reasoning, or the clues that conflict.

use hunch_protocol::analysis::{Analysis, Fitting};
use hunch_protocol::coach::{BestGuess, Question, Step};
use hunch_rules::{Code, Shape, Turn};
use hunch_session::analysis::Given;
use hunch_text::{Message, all_of, msg, names, reasons};
use yew::prelude::*;

use crate::browser::words::{argument, say};
use crate::play::best::{best_body, best_title, searching};
use crate::state::job::Work;

fn turns(given: &Given) -> Vec<Turn> {
    given.clues.iter().map(|clue| clue.turn()).collect()
}

/// The prompt's line, and the smaller one under it.
pub fn summary(given: &Given, found: Option<&Analysis>) -> (Message, Option<Message>) {
    match found {
        None => (msg!("hint-thinking"), None),
        Some(Analysis::Conflict(rows)) => (conflict(&turns(given), rows), None),
        Some(Analysis::Fitting(Fitting { count, best, .. })) => {
            let next = |best: &BestGuess| match count {
                1 => msg!("analyse-it-is", guess = best.advice.guess),
                _ => msg!("analyse-next", guess = best.advice.guess),
            };
            (
                msg!("analyse-fitting", count = *count),
                best.as_ref().map(next),
            )
        }
    }
}

pub fn all(given: &Given, found: &Analysis, work: Work) -> Html {
    let (shape, turns) = (given.shape, turns(given));
    html! {
        <div class="findings stack tight">
            if let Some(digit) = given.stray_digit() {
                <p class="notice">{ say!("analyse-stray", digit = digit, min = given.from, max = given.from + shape.digits() - 1) }</p>
            }
            if let Analysis::Fitting(found) = found {
                if let Some(BestGuess { advice, purpose }) = &found.best {
                    <div class="card">
                        <h2 class="minor">{ best_title(advice) }</h2>
                        { best_body(&Question::of_clues(shape, turns.clone()), advice, purpose) }
                        { searching(work) }
                    </div>
                }
                { fitting(found.count, &found.codes) }
                { found.steps.as_ref().map(|steps| reasoning(steps, &turns, shape)) }
            } else {
                <p>{ say!("analyse-conflict-help") }</p>
            }
        </div>
    }
}

fn conflict(turns: &[Turn], rows: &[usize]) -> Message {
    let named = || all_of(rows.iter().map(|&row| names::earlier(row, turns[row])));
    match rows.len() {
        0 => msg!("analyse-no-code"),
        1 => msg!("analyse-impossible", turn = named()),
        _ => msg!("analyse-conflict", turns = named()),
    }
}

fn fitting(count: u32, first: &[Code]) -> Html {
    let more = count as usize - first.len();
    html! {
        <>
            <h2 class="minor">{ say!("analyse-codes") }</h2>
            <ul class="fitting line wrap" aria-label={words!("analyse-codes")} tabindex="0">
                for code in first { <li class="inset strong" translate="no">{ argument(*code) }{ " " }</li> }
                if more > 0 {
                    <li class="quiet">{ say!("analyse-more-codes", count = more) }</li>
                }
            </ul>
        </>
    }
}

fn reasoning(steps: &[Step], turns: &[Turn], shape: Shape) -> Html {
    let worded = |step: &Step| reasons::step(step, turns, shape).as_ref().map(say);
    html! {
        <>
            <h2 class="minor">{ say!("analyse-reasoning") }</h2>
            if steps.is_empty() {
                <p>{ say!("analyse-nothing-certain") }</p>
            }
            <ol class="reasoning listed">
                for step in steps {
                    <li>
                        <b>{ say(&reasons::technique(step.rule)) }</b>{ " " }
                        <p>{ worded(step) }</p>
                        if let Some(chain) = reasons::chain(step) {
                            <details>
                                <summary>{ say!("hint-why") }</summary>
                                <p>{ say(&chain) }</p>
                                <ol>for inner in &step.steps { <li>{ worded(inner) }</li> }</ol>
                            </details>
                        }
                    </li>
                }
            </ol>
        </>
    }
}
