//! Analyse: clues from any game, and what they show. The address holds the position.

mod entering;
mod findings;
mod paste;
mod question;
mod rows;
mod settings;

use std::rc::Rc;

use hunch_formats::AnalyseLink;
use hunch_protocol::analysis::Analyse as Request;
use hunch_session::analysis::{Edit, Refusal, Worksheet};
use hunch_text::clues;
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use crate::browser::peg::Paints;
use crate::browser::pieces::drawn_with;
use crate::browser::words::plain;
use crate::browser::{address, dom};
use crate::state::job::{Work, use_job};
use crate::widgets::late::unavailable;

use entering::Entering;
use paste::TEXT;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub link: AnalyseLink,
}

/// Applies an edit, and keeps the outcome in the tab's history.
fn apply(sheet: &mut Worksheet, edit: Edit) -> Result<(), Refusal> {
    let field = dom::find::<HtmlTextAreaElement>(TEXT);
    if let Some(field) = &field {
        sheet.apply(Edit::Text(field.value()))?;
    }
    let (is_paste, is_clear) = (edit == Edit::Paste, edit == Edit::Clear);
    sheet.apply(edit)?;
    (field.filter(|field| field.value() != sheet.text)).inspect(|it| it.set_value(&sheet.text));
    match is_clear {
        // Back then brings the rows back.
        true => address::add_entry(&sheet.link().query()),
        false => address::replace(&sheet.link().query()),
    }
    address::set_note(&sheet.note());
    if is_paste || is_clear {
        dom::reveal_soon(".analyse .top");
    }
    Ok(())
}

#[component]
pub fn Analyse(Props { link }: &Props) -> Html {
    let held = use_mut_ref(|| {
        let (sheet, refusal) = Worksheet::open(link, &address::note());
        (Rc::new(sheet), refusal, 0u32)
    });
    let (redraw, attempt) = (use_force_update(), use_state(|| 0));
    // Edits are counted, so that the same refusal twice is announced twice.
    let (sheet, refusal, edits) = held.borrow().clone();
    let edit = use_callback((), move |edit: Edit, ()| {
        let (sheet, refusal, edits) = &mut *held.borrow_mut();
        *edits += u32::from(!matches!(edit, Edit::Text(_)));
        *refusal = apply(Rc::make_mut(sheet), edit).err();
        if refusal.is_some() {
            dom::reveal_soon(".pasting");
        }
    });
    let edit = Callback::from(move |change| {
        edit.emit(change);
        redraw.force_update();
    });
    let text = sheet.text.clone();
    use_effect_with((), move |()| {
        dom::find::<HtmlTextAreaElement>(TEXT).inspect(|field| field.set_value(&text));
    });
    let given = sheet.given().ok();
    let job = use_job(given.clone().map(Request), *attempt);
    let found = job.reply.clone().filter(|_| given.is_some());
    let pieces = sheet.game.pieces();
    let paint = |colour: &String| (clues::peg(colour), plain(pieces, clues::colour(colour)));
    let paints = Paints(sheet.game.colours.iter().map(paint).collect());
    // A paste anywhere on the screen lands in the field for pastes.
    let onpaste = |_| {
        dom::focus(TEXT);
        dom::reveal_soon(TEXT);
    };
    let screen = html! {
        <div class="analyse" {onpaste}>
            <Entering sheet={sheet.clone()} edit={edit.clone()} found={found.clone()} />
            <div class="stack tight">
                { paste::last(&sheet, &edit) }
                if !sheet.rows.is_empty() { { settings::all(&sheet, &edit) } }
                if job.work == Work::Unreachable {
                    { unavailable(Callback::from(move |_| attempt.set(*attempt + 1))) }
                } else if let (Some(given), Some(found)) = (&given, &found) {
                    { findings::all(given, found, job.work) }
                }
                { paste::form(&edit, refusal.as_ref(), edits) }
                if sheet.rows.is_empty() { { settings::all(&sheet, &edit) } }
            </div>
        </div>
    };
    drawn_with(
        pieces,
        html! { <ContextProvider<Paints> context={paints}>{ screen }</ContextProvider<Paints>> },
    )
}
