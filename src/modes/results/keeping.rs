//! What takes a class out of the browser: the spreadsheet, Erase, and Export with Import.

use std::rc::Rc;

use gloo::utils::window;
use hunch_formats::together::{Cell, csv, tab_separated};
use hunch_session::together::ClassTable;
use hunch_text::{Message, msg, replies};
use js_sys::Number;
use wasm_bindgen_futures::spawn_local;
use web_sys::HtmlElement;
use yew::prelude::*;

use super::heading::day;
use super::pupils::collator;
use crate::browser::words::{say, words};
use crate::browser::{dom, files, share};
use crate::state::lasting::use_may_be_evicted;
use crate::state::{export, history};
use crate::widgets::button::button;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub table: Rc<ClassTable>,
    pub erase: Callback<()>,
}

fn cells(table: &ClassTable) -> Vec<Vec<Cell>> {
    table.cells(
        &|column| words(&replies::column(column, table.board())),
        &collator(),
    )
}

/// Where the browser's region writes decimals with a comma, and in Switzerland, spreadsheets split at semicolons.
fn separator() -> &'static str {
    let region = window()
        .navigator()
        .language()
        .unwrap_or_else(|| "en".into());
    let sample = String::from(Number::from(1234.5).to_locale_string(&region));
    if sample.ends_with(".5") && !sample.contains(['’', '\'']) {
        ","
    } else {
        ";"
    }
}

#[component]
pub fn Keeping(Props { table, erase }: &Props) -> Html {
    let news = use_state(|| None::<Result<Message, Message>>);
    let (copied, tell) = (table.clone(), news.setter());
    let copy = Callback::from(move |_| {
        let (text, tell) = (tab_separated(&cells(&copied)), tell.clone());
        spawn_local(async move {
            tell.set(Some(match share::by_clipboard(&text).await {
                true => Ok(msg!("results-copied")),
                false => Err(msg!("results-not-copied")),
            }))
        });
    });
    let saved = table.clone();
    let download = Callback::from(move |_| {
        let file = csv(&cells(&saved), separator());
        files::download(
            &saved.file_name(day(&saved)),
            "text/csv;charset=utf-8",
            &file,
        );
    });

    html! {
        <>
            <div class="buttons">
                { button("", say!("results-copy"), copy) }
                { button("", say!("results-download"), download) }

                <Erase {erase} />
            </div>
            { told(&news) }
        </>
    }
}

fn told(news: &Option<Result<Message, Message>>) -> Html {
    html! {
        <div>
            <p role="status">if let Some(Ok(said)) = news { { say(said) } }</p>
            if let Some(Err(why)) = news { <p role="alert">{ say(why) }</p> }
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct MovingProps {
    pub has_classes: bool,
}

/// Export and Import, which move every class to another browser.
#[component]
pub fn Moving(&MovingProps { has_classes }: &MovingProps) -> Html {
    let may_be_evicted = use_may_be_evicted(has_classes);
    let news = use_state(|| None);
    let (exported, imported) = (news.setter(), news.setter());
    let export = Callback::from(move |_| {
        let tell = exported.clone();
        spawn_local(async move { tell.set(Some(export::download().await)) });
    });
    let import = Callback::from(move |_| {
        let tell = imported.clone();
        files::choose(move |file| {
            spawn_local(async move {
                tell.set(Some(export::import(file, Callback::noop()).await));
                history::refresh();
            })
        });
    });
    html! {
        <div class="stack">
            <p class={if may_be_evicted { "card" } else { "quiet" }}>{ say!("results-keeping") }</p>
            <div class="buttons">{ button("", say!("results-export"), export) }{ button("", say!("results-import"), import) }</div>
            { told(&news) }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct EraseProps {
    erase: Callback<()>,
}

/// Asks once, in the page.
#[component]
fn Erase(EraseProps { erase }: &EraseProps) -> Html {
    let asking = use_state(|| None::<bool>);
    use_effect_with(*asking, |&asking| match asking {
        Some(true) => drop(dom::find::<HtmlElement>(".erasing").map(|card| card.focus())),
        Some(false) => dom::focus(".report-page .danger"),
        None => {}
    });
    let (is_asking, ask) = (*asking == Some(true), asking.setter());
    let toggle = Callback::from(move |_| ask.set(Some(!is_asking)));
    if !is_asking {
        return button("danger", say!("results-erase"), toggle);
    }
    html! {
        <div key="erasing" class="erasing card across" role="group" aria-labelledby="erasing" tabindex="-1">
            <p id="erasing">{ say!("results-erase-question") }</p>
            <div class="buttons">
                { button("danger", say!("results-erase"), erase.reform(drop)) }
                { button("", say!("results-erase-no"), toggle) }
            </div>
        </div>
    }
}
