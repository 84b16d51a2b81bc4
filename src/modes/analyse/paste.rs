//! The field for pastes, and what can be done about the last one.

use hunch_formats::clues::Meaning;
use hunch_session::analysis::{Edit, Refusal, Worksheet};
use hunch_text::clues;
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use super::rows::quote;
use crate::browser::dom;
use crate::browser::words::say;
use crate::widgets::button::button;

/// The text lives in its field, which no render resets.
pub const TEXT: &str = "textarea[name=clues]";

pub fn last(sheet: &Worksheet, edit: &Callback<Edit>) -> Html {
    let Some(pasted) = &sheet.pasted else {
        return Html::default();
    };
    let undo = edit.reform(|_| {
        dom::focus(TEXT);
        dom::reveal_soon(TEXT);
        Edit::Undo
    });
    html! {
        <div class="pasted stack tight">
            if let Some(first) = sheet.first_column() {
                <div class="aside line tight">
                    <p aria-live="polite">{ if first == Meaning::Cows { say!("analyse-cows-first") } else { say!("analyse-bulls-first") } }</p>
                    { button("", say!("analyse-swap"), edit.reform(|_| Edit::Swap)) }
                </div>
            }
            <div class="aside line tight">
                <details>
                    <summary>{ say!("analyse-pasted") }</summary>
                    { quote(pasted.text.clone()) }
                </details>
                { button("", say!("analyse-undo"), undo) }
            </div>
            if pasted.skipped > 0 { <p class="quiet">{ say!("analyse-skipped", count = pasted.skipped) }</p> }
        </div>
    }
}

pub fn form(edit: &Callback<Edit>, refusal: Option<&Refusal>, edits: u32) -> Html {
    let typed = |event: Event| event.target_unchecked_into::<HtmlTextAreaElement>().value();
    html! {
        <div class="pasting stack tight">
            <div class="aside line tight">
                <label class="labelled">
                    { say!("analyse-clues") }
                    <textarea name="clues" rows="2" dir="ltr" spellcheck="false" autocapitalize="off" autocomplete="off"
                        placeholder="1234 1A2B" aria-invalid={refusal.map(|_| "true")} onchange={edit.reform(move |event| Edit::Text(typed(event)))} />
                </label>
                { button("", say!("analyse"), edit.reform(|_| Edit::Paste)) }
            </div>
            if let Some(refusal) = refusal {
                <p key={edits} role="alert">{ say(&clues::refused(refusal)) }</p>
            }
        </div>
    }
}
