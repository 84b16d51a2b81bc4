//! How the clues were read, the codes that fit, the best next guess and the reasoning.

use std::rc::Rc;

use hunch_formats::AnalyseLink;
use hunch_protocol::analysis::{Analyse, Analysis};
use hunch_protocol::coach::{BestGuess, Question, Step};
use hunch_rules::{Code, Shape, Turn};
use hunch_session::Notes;
use hunch_session::analysis::stray_digit;
use hunch_text::{Message, all_of, msg, names, reasons};
use yew::prelude::*;

use crate::browser::dom;
use crate::browser::words::{say, text};
use crate::play::best::{best_body, best_title, searching};
use crate::play::code_board::CodeBoard;
use crate::play::lit::Lit;
use crate::state::job::{Work, use_job};
use crate::widgets::late::unavailable;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub link: AnalyseLink,
    pub remove: Callback<usize>,
}

#[component]
pub fn Findings(Props { link, remove }: &Props) -> Html {
    let attempt = use_state(|| 0);
    use_effect_with((), |()| dom::reveal_soon(".findings .summary"));
    let job = use_job(link.shape().map(|_| Analyse(link.query())), *attempt);
    let Some(shape) = link.shape() else {
        return Html::default();
    };
    let turns: Vec<Turn> = link.clues.iter().map(|clue| clue.turn()).collect();
    let (mut summary, mut lit, mut codes, mut steps) = (msg!("hint-thinking"), None, None, None);
    let mut best = None;
    match job.reply {
        Some(Analysis::Conflict(rows)) => {
            summary = conflict(&turns, &rows);
            lit = Some(Lit {
                rows,
                ..Lit::default()
            });
        }
        Some(Analysis::Fitting(found)) => {
            summary = msg!("analyse-fitting", count = found.count);
            codes = Some(fitting(found.count, &found.codes));
            steps = found.steps.map(|all| reasoning(&all, &turns, shape));
            best = found.best;
        }
        None => {}
    }
    let (conflicts, clues, remove) = (lit.is_some(), link.clues.clone(), remove.clone());
    let extra = Callback::from(move |index: usize| {
        let onclick = remove.reform(move |_| {
            dom::focus(".findings .history");
            index
        });
        html! { <button type="button" class="dismiss" aria-label={words!("analyse-remove", guess = clues[index].guess)} {onclick} /> }
    });
    let notes = Notes::default();
    let board = CodeBoard {
        lit: lit.map(Rc::new),
        extra: Some(extra),
        ..CodeBoard::new(shape, &turns, &notes)
    };
    let question = Question::of_clues(shape, turns.clone());
    html! {
        <div class="findings stack">
            if job.work == Work::Unreachable {
                { unavailable(Callback::from(move |_| attempt.set(*attempt + 1))) }
            } else {
                <p class="summary" role="status">{ say(&summary) }</p>
            }
            if conflicts {
                <p class="quiet">{ say!("analyse-conflict-help") }</p>
            }
            <h2>{ say!("analyse-read-as") }</h2>
            { board.view() }
            if let Some(digit) = stray_digit(link) {
                <p class="notice">{ say!("analyse-stray", digit = digit, min = link.from, max = link.from + link.digits - 1) }</p>
            }
            { codes }
            if let Some(BestGuess { advice, purpose }) = &best {
                <div class="card coach">
                    <p class="name">{ best_title(advice) }</p>
                    { best_body(&question, advice, purpose) }
                    { searching(job.work) }
                </div>
            }
            { steps }
        </div>
    }
}

fn conflict(turns: &[Turn], rows: &[usize]) -> Message {
    let named = all_of(rows.iter().map(|&row| names::earlier(row, turns[row])));
    match rows.len() {
        1 => msg!("analyse-impossible", turn = named),
        _ => msg!("analyse-conflict", turns = named),
    }
}

fn fitting(count: u32, first: &[Code]) -> Html {
    let more = count as usize - first.len();
    html! {
        <>
            <h2>{ say!("analyse-codes") }</h2>
            <ul class="fitting" aria-label={words!("analyse-codes")} tabindex="0">
                for code in first { <li translate="no">{ text(code.to_string()) }{ " " }</li> }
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
            <h2>{ say!("analyse-reasoning") }</h2>
            if steps.is_empty() {
                <p>{ say!("analyse-nothing-certain") }</p>
            }
            <ol class="reasoning">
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
