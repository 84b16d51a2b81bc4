//! Analyse: clues from any game, and what they show. The address holds the position.

mod findings;
mod form;

use hunch_formats::{AnalyseLink, Fields};
use hunch_session::Address;
use hunch_session::analysis::{Edit, as_text};
use hunch_text::{Message, clues, msg};
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use crate::browser::words::say;
use crate::browser::{address, dom, keys};
use crate::play::table::use_heading;
use crate::widgets::button::button;

use findings::Findings;
use form::{AddRow, options};

pub fn view(address: Address) -> Html {
    html! { <Analyse query={address.query} /> }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub query: String,
}

#[derive(Clone)]
struct State {
    link: AnalyseLink,
    refusal: Option<Message>,
    /// Counts refusals, so that the same one twice is announced twice.
    refusals: u32,
}

fn text_area() -> Option<HtmlTextAreaElement> {
    dom::find("textarea[name=clues]")
}

#[component]
pub fn Analyse(Props { query }: &Props) -> Html {
    use_heading("analyse", msg!("analyse-title"));
    let state = use_state(|| match AnalyseLink::parse(query) {
        Ok(link) => State {
            link,
            refusal: None,
            refusals: 0,
        },
        Err(error) => State {
            link: AnalyseLink::new(Vec::new()),
            refusal: Some(clues::link_refusal(&error)),
            refusals: 0,
        },
    });
    let State {
        link,
        refusal,
        refusals,
    } = (*state).clone();
    // The text lives in its field, which Yew never resets. That of a refused link can be mended there.
    let first_text = match refusal {
        None => as_text(&link),
        Some(_) => Fields::parse(query)
            .get("clues")
            .unwrap_or_default()
            .to_owned(),
    };
    let is_blank = link.clues.is_empty();
    use_effect_with((), move |()| {
        text_area().inspect(|area| area.set_value(&first_text));
        if is_blank {
            dom::focus("textarea[name=clues]");
        }
        keys::release();
    });
    let edit = Callback::from(move |edit: Edit| {
        let (changes_rows, is_paste) = (
            matches!(edit, Edit::Add(_) | Edit::Remove(_)),
            matches!(edit, Edit::Paste(_)),
        );
        let outcome = edit.apply(&state.link);
        if let Ok(link) = &outcome {
            address::push(&link.query());
            text_area()
                .filter(|_| changes_rows)
                .inspect(|area| area.set_value(&as_text(link)));
            if is_paste {
                dom::reveal_soon(".findings .summary");
            }
        }
        let refusal = outcome.as_ref().err().map(clues::link_refusal);
        let is_done = outcome.is_ok();
        state.set(State {
            link: outcome.unwrap_or_else(|_| state.link.clone()),
            refusal,
            refusals: refusals + 1,
        });
        is_done
    });
    let editor = edit.clone();
    let change = Callback::from(move |edit: Edit| _ = editor.emit(edit));
    let paste =
        change.reform(|_| Edit::Paste(text_area().map(|area| area.value()).unwrap_or_default()));
    html! {
        <div class="analyse" data-found={(!is_blank).then_some("")}>
            <div class="stack">
                <label class="labelled">
                    { say!("analyse-clues") }
                    <textarea name="clues" rows="3" dir="ltr" spellcheck="false" autocapitalize="off" autocomplete="off"
                        aria-describedby="notations" aria-invalid={refusal.is_some().then_some("true")} />
                </label>
                <p id="notations" class="quiet">{ say!("analyse-notations") }</p>
                <div>
                    if let Some(why) = &refusal {
                        <p key={refusals} role="alert">{ say(why) }</p>
                    }
                </div>
                { options(&link, refusals, &change) }
                { button("primary", say!("analyse"), paste) }
                <AddRow add={edit} />
            </div>
            if !is_blank { <Findings {link} remove={change.reform(Edit::Remove)} /> }
        </div>
    }
}
