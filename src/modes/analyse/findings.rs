//! How the clues were read, the codes that fit, the best next guess and the reasoning.

use std::rc::Rc;

use hunch_protocol::analysis::{Analyse, Analysis};
use hunch_protocol::coach::{BestGuess, Question, Step};
use hunch_rules::{Code, Shape, Turn};
use hunch_session::Notes;
use hunch_session::analysis::{Edit, Worksheet, stray_digit};
use hunch_text::{Message, all_of, clues, msg, names, reasons};
use yew::prelude::*;

use super::questions;
use super::rows::{Props, Rows, remove};
use crate::browser::dom;
use crate::browser::words::{argument, say};
use crate::play::best::{best_body, best_title, searching};
use crate::play::code_board::CodeBoard;
use crate::play::lit::Lit;
use crate::state::job::{Work, use_job};
use crate::widgets::button::button;
use crate::widgets::late::unavailable;

#[component]
pub fn Findings(Props { sheet, edit }: &Props) -> Html {
    let attempt = use_state(|| 0);
    use_effect_with((), |()| dom::reveal_soon(".findings .summary"));
    let link = sheet.link();
    let job = use_job(
        link.as_ref().ok().map(|link| Analyse(link.query())),
        *attempt,
    );
    let position = (link.as_ref().ok()).and_then(|link| Some((link, link.shape()?)));
    let turns: Vec<Turn> = (link.iter().flat_map(|link| &link.clues))
        .map(|clue| clue.turn())
        .collect();
    let (summary, cited) = match (&link, &job.reply) {
        (Err(wait), _) => (clues::wait(wait), None),
        (_, None) => (msg!("hint-thinking"), None),
        (_, Some(Analysis::Conflict(rows))) => (conflict(&turns, rows), Some(rows.clone())),
        (_, Some(Analysis::Fitting(found))) => (msg!("analyse-fitting", count = found.count), None),
    };
    let is_open = sheet.shows_fields();
    let toggle = if is_open {
        say!("analyse-done")
    } else {
        say!("analyse-correct")
    };
    html! {
        <div class="findings stack">
            if job.work == Work::Unreachable {
                { unavailable(Callback::from(move |_| attempt.set(*attempt + 1))) }
            } else {
                <p class="summary" role="status">{ say(&summary) }</p>
            }
            if cited.is_some() {
                <p class="quiet">{ say!("analyse-conflict-help") }</p>
            }
            { questions::columns(sheet, edit) }
            { questions::colours(sheet, edit) }
            <div class="aside">
                <h2 tabindex="-1">{ say!("analyse-read-as") }</h2>
                if link.is_ok() {
                    { button("plain", toggle, edit.reform(move |_| Edit::Correct(!is_open))) }
                }
            </div>
            if let (Some((_, shape)), false) = (position, is_open) {
                { board(sheet, shape, &turns, cited, edit) }
            } else {
                <Rows sheet={sheet.clone()} edit={edit.clone()} />
            }
            if sheet.skipped() > 0 {
                <p class="quiet">{ say!("analyse-skipped", count = sheet.skipped()) }</p>
            }
            if let Some((link, shape)) = position {
                if let Some(digit) = stray_digit(link) {
                    <p class="notice">{ say!("analyse-stray", digit = digit, min = link.from, max = link.from + link.digits - 1) }</p>
                }
                if let Some(Analysis::Fitting(found)) = &job.reply {
                    { fitting(found.count, &found.codes) }
                    if let Some(BestGuess { advice, purpose }) = &found.best {
                        <div class="card coach">
                            <p class="name">{ best_title(advice) }</p>
                            { best_body(&Question::of_clues(shape, turns.clone()), advice, purpose) }
                            { searching(job.work) }
                        </div>
                    }
                    { found.steps.as_ref().map(|steps| reasoning(steps, &turns, shape)) }
                }
            }
        </div>
    }
}

fn board(
    sheet: &Rc<Worksheet>,
    shape: Shape,
    turns: &[Turn],
    cited: Option<Vec<usize>>,
    edit: &Callback<Edit>,
) -> Html {
    let pieces = sheet.pieces();
    let (sheet, edit, notes) = (sheet.clone(), edit.clone(), Notes::default());
    let extra = Callback::from(move |index: usize| remove(index, &sheet.rows[index].guess, &edit));
    let board = CodeBoard {
        lit: cited.map(|rows| {
            Rc::new(Lit {
                rows,
                ..Lit::default()
            })
        }),
        extra: Some(extra),
        ..CodeBoard::new(shape, pieces, turns, &notes)
    };
    board.view()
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
            <h2>{ say!("analyse-codes") }</h2>
            <ul class="fitting" aria-label={words!("analyse-codes")} tabindex="0">
                for code in first { <li translate="no">{ argument(*code) }{ " " }</li> }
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
