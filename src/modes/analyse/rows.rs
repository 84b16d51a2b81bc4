//! The rows with their fields, each under its own words from the paste.

use std::rc::Rc;

use hunch_rules::Code;
use hunch_session::analysis::{Edit, Fault, Row, Worksheet};
use hunch_text::{clues, msg};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::form::{chosen, counts};
use crate::browser::dom;
use crate::browser::words::{say, text};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub sheet: Rc<Worksheet>,
    pub edit: Callback<Edit>,
}

#[component]
pub fn Rows(Props { sheet, edit }: &Props) -> Html {
    html! {
        <div class="corrections">
            <div class="heads" aria-hidden="true">
                <span>{ say!("analyse-guess") }</span><span>{ say!("bulls") }</span><span>{ say!("cows") }</span>
            </div>
            <ol aria-label={words!("analyse-read-as")}>
                for (index, (row, clue)) in sheet.rows.iter().zip(sheet.clues()).enumerate() {
                    <li key={row.key} data-waiting={(!matches!(clue, Ok(Some(_)))).then_some("")}>
                        { fields(sheet, index, row, clue.err(), edit) }
                    </li>
                }
            </ol>
        </div>
    }
}

fn fields(
    sheet: &Worksheet,
    index: usize,
    row: &Row,
    fault: Option<Fault>,
    edit: &Callback<Edit>,
) -> Html {
    let (picks, guess) = (sheet.picks(row), row.guess.as_str());
    let picker = |at: usize, label: String| {
        let onchange = edit.reform(move |event: Event| {
            let mut picks = picks;
            picks[at] = chosen(&event);
            Edit::Answer(index, picks)
        });
        let most = picks[at]
            .unwrap_or(0)
            .max(guess.chars().count().min(Code::MAX_LENGTH.into()) as u8);
        html! { <select aria-label={label} {onchange}>{ counts(0..=most, picks[at]) }</select> }
    };
    let oninput = edit.reform(move |event: InputEvent| {
        Edit::Guess(
            index,
            event.target_unchecked_into::<HtmlInputElement>().value(),
        )
    });
    let words = row.found.as_ref().map(|found| &found.words);
    html! {
        <>
            <input value={row.guess.clone()} aria-label={words!("analyse-row-guess", row = index + 1)} dir="ltr" autocomplete="off"
                spellcheck="false" inputmode={(!sheet.is_pegs).then_some("numeric")} {oninput} />
            { picker(0, words!("analyse-row-bulls", guess = guess)) }
            { picker(1, words!("analyse-row-cows", guess = guess)) }
            { remove(index, guess, edit) }
            if let Some(words) = words.filter(|words| !words.is_empty()) {
                <q translate="no"><bdi>{ text(words.clone()) }</bdi></q>
            }
            if let Some(fault) = fault {
                <p role="alert">{ say(&msg!("clues-in-line", line = row.line, why = clues::fault(&fault))) }</p>
            } else if row.may_be_numbered() {
                <p class="quiet">{ say!("clues-unclear-guess") }</p>
            }
        </>
    }
}

pub fn remove(index: usize, guess: &str, edit: &Callback<Edit>) -> Html {
    let onclick = edit.reform(move |_| {
        dom::focus(".findings h2");
        Edit::Remove(index)
    });
    crate::widgets::button::dismiss(words!("analyse-remove", guess = guess), onclick.into())
}
