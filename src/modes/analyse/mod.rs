//! Analyse: clues from any game, and what they show. The address holds the position.

mod findings;
mod form;
mod questions;
mod rows;

use std::rc::Rc;

use hunch_formats::clues::MAX_CHARS;

use hunch_session::analysis::{Edit, Worksheet};
use hunch_text::msg;
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use crate::browser::pieces::drawn_with;
use crate::browser::words::say;
use crate::browser::{address, dom, keys};
use crate::play::table::use_heading;
use crate::widgets::button::button;

use findings::Findings;
use form::{AddRow, options};

const TEXT: &str = "textarea[name=clues]";

#[derive(PartialEq, Properties)]
pub struct Props {
    pub query: String,
}

/// Applies an edit, and keeps the outcome in the tab's history.
fn apply(sheet: &mut Worksheet, edit: Edit) {
    let (before, is_typing) = (sheet.query(), matches!(edit, Edit::Guess(..)));
    let is_read = edit == Edit::Read;
    sheet.apply(edit);
    match sheet.query() {
        query if query == before && !is_read => {}
        query if is_typing => address::replace(&query),
        query => address::push(&query),
    }
    if sheet.text.chars().nth(MAX_CHARS).is_none() {
        address::set_note(&sheet.save());
    }
    if is_read {
        dom::reveal_soon(".findings .summary");
    }
}

#[component]
pub fn Analyse(Props { query }: &Props) -> Html {
    use_heading("analyse", msg!("analyse-title"));
    let held = use_mut_ref(|| Rc::new(Worksheet::restore(query, &address::note())));
    let (redraw, attempts) = (use_force_update(), use_mut_ref(|| 0u32));
    let sheet = held.borrow().clone();
    let pieces = sheet.pieces();
    // Counted, so that the same refusal twice is announced twice.
    let attempt = *attempts.borrow();
    let edit = use_callback((), move |edit: Edit, ()| {
        *attempts.borrow_mut() += u32::from(matches!(edit, Edit::Read | Edit::Add(_)));
        {
            let mut held = held.borrow_mut();
            let sheet = Rc::make_mut(&mut held);
            if let Some(field) = dom::find::<HtmlTextAreaElement>(TEXT) {
                sheet.apply(Edit::Text(field.value()));
            }
            apply(sheet, edit);
        }
        redraw.force_update();
    });
    // The text lives in its field, which no render resets.
    use_effect_with(sheet.text.clone(), |text| {
        let field = dom::find::<HtmlTextAreaElement>(TEXT);
        (field.filter(|field| field.value() != *text)).inspect(|field| field.set_value(text));
    });
    let is_blank = sheet.rows.is_empty();
    use_effect_with((), move |()| {
        if is_blank {
            dom::focus(TEXT);
        }
        keys::release();
    });
    let typed = |event: Event| event.target_unchecked_into::<HtmlTextAreaElement>().value();
    let screen = html! {
        <div class="analyse" data-pegs={sheet.is_pegs.then_some("")} data-found={(!is_blank).then_some("")}>
            <div class="stack">
                <label class="labelled">
                    { say!("analyse-clues") }
                    <textarea name="clues" rows="4" dir="ltr" spellcheck="false" autocapitalize="off" autocomplete="off"
                        aria-describedby="notations" aria-invalid={sheet.refusal.is_some().then_some("true")}
                        onchange={edit.reform(move |event| Edit::Text(typed(event)))} />
                </label>
                <p id="notations" class="quiet">{ say!("analyse-notations") }</p>
                <div>
                    if let Some(error) = &sheet.refusal {
                        <p key={attempt} role="alert">{ say(&hunch_text::links::refusal(error)) }</p>
                    }
                </div>
                { options(&sheet, &edit) }
                { button("primary", say!("analyse"), edit.reform(|_| Edit::Read)) }
                <AddRow sheet={sheet.clone()} edit={edit.clone()} {attempt} />
            </div>
            if !is_blank { <Findings {sheet} {edit} /> }
        </div>
    };
    drawn_with(pieces, screen)
}
