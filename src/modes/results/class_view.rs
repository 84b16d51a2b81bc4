//! One class: its chart, a row a pupil, any pupil's boards, and the CSV.

use std::rc::Rc;

use hunch_formats::together::{Attempt, ClassLink, RunId};
use hunch_session::together::{ClassTable, Pupil};
use hunch_session::{Shelf, Shelves};
use hunch_text::replies;
use web_sys::{HtmlElement, HtmlInputElement};
use yew::prelude::*;

use super::chart::ClassChart;
use crate::browser::storage::Storage;
use crate::browser::words::{text, words};
use crate::browser::{clock, dom, files};
use crate::play::attempt::{attempt_board, tags};
use crate::widgets::button::button;
use crate::widgets::figures::count;

/// Remembered, because each reply that is opened is a new page, and may be on the projector too.
const HIDE_NAMES: &str = "hunch.hide-names";

#[derive(PartialEq, Properties)]
pub struct Props {
    pub table: Rc<ClassTable>,
    pub erase: Callback<ClassLink>,
}

#[component]
pub fn ClassView(Props { table, erase }: &Props) -> Html {
    let hidden = use_state(|| Storage.get(Shelf::Browser, HIDE_NAMES).is_some());
    let opened = use_state(|| None::<RunId>);
    let hide = hidden.setter();
    let onchange = move |event: Event| {
        let hides = event.target_unchecked_into::<HtmlInputElement>().checked();
        match hides {
            true => drop(Storage.set(Shelf::Browser, HIDE_NAMES, "1")),
            false => Storage.remove(Shelf::Browser, HIDE_NAMES),
        }
        hide.set(hides);
    };
    let saved = table.clone();
    let download = Callback::from(move |_| {
        let csv = saved.csv(&|column| words(&replies::column(column)));
        files::download(
            &format!("hunch-class-{}.csv", clock::today()),
            "text/csv;charset=utf-8",
            &csv,
        );
    });
    let (rounds, class) = (table.class().rounds(), table.class().clone());
    let row = |(index, pupil): (usize, &Pupil)| {
        let name = match *hidden {
            true => say!("results-pupil", number = index + 1),
            false => text(pupil.name.to_string()),
        };
        let (is_open, id, open) = (*opened == Some(pupil.id), pupil.id, opened.setter());
        html! {
            <key={id.0}>
                <tr class="pupil">
                    <th scope="row">
                        <button type="button" class="plain" aria-expanded={is_open.to_string()}
                            onclick={move |_| open.set((!is_open).then_some(id))}><bdi translate="no">{ name }</bdi></button>
                        { tags(pupil.hinted(), pupil.replayed()) }
                    </th>
                    for attempt in &pupil.attempts { <td>{ cell(attempt) }</td> }
                    <td>{ count(pupil.found()) }</td>
                    <td>{ count(pupil.guesses()) }</td>
                </tr>
                if is_open {
                    <tr><td colspan={(rounds + 3).to_string()}>{ boards(pupil) }</td></tr>
                }
            </>
        }
    };
    html! {
        <>
            <ClassChart {class} rounds={table.rounds()} />
            <label class="check">{ say!("results-hide-names") }<input type="checkbox" checked={*hidden} {onchange} /></label>
            <div class="tabular pupils" role="group" aria-label={words!("class-results")} tabindex="0">
                <table>
                    <thead>
                        <tr>
                            <th scope="col">{ say!("results-name") }</th>
                            for number in 1..=rounds { <th scope="col">{ say!("round-number", number = number) }</th> }
                            <th scope="col">{ say!("results-found") }</th>
                            <th scope="col">{ say!("results-guesses") }</th>
                        </tr>
                    </thead>
                    <tbody>{ for table.ranked().into_iter().enumerate().map(row) }</tbody>
                </table>
            </div>
            <div class="buttons">
                { button("", say!("results-download"), download) }
                <Erase key={table.class().query()} class={table.class().clone()} erase={erase.clone()} />
            </div>
        </>
    }
}

fn cell(attempt: &Attempt) -> Html {
    match attempt.found() {
        true => count(attempt.guesses()),
        false => html! { <span class="missed">{ say!("reply-not-found") }</span> },
    }
}

fn boards(pupil: &Pupil) -> Html {
    html! {
        <div class="attempts">
            for (index, attempt) in pupil.attempts.iter().enumerate() {
                { attempt_board(say!("round-number", number = index + 1), attempt) }
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct EraseProps {
    class: ClassLink,
    erase: Callback<ClassLink>,
}

/// Asks once, in the page.
#[component]
fn Erase(EraseProps { class, erase }: &EraseProps) -> Html {
    let asking = use_state(|| None::<bool>);
    use_effect_with(*asking, |&asking| match asking {
        Some(true) => drop(dom::find::<HtmlElement>(".erasing").map(|card| card.focus())),
        Some(false) => dom::focus(".report-page .danger"),
        None => {}
    });
    let (class, ask) = (class.clone(), asking.setter());
    let is_asking = *asking == Some(true);
    let toggle = Callback::from(move |_| ask.set(Some(!is_asking)));
    if !is_asking {
        return button("danger", say!("results-erase"), toggle);
    }
    html! {
        <div key="erasing" class="erasing card" role="group" aria-labelledby="erasing" tabindex="-1">
            <p id="erasing">{ say!("results-erase-question") }</p>
            <div class="buttons">
                { button("danger", say!("results-erase"), erase.reform(move |_| class.clone())) }
                { button("", say!("results-erase-no"), toggle) }
            </div>
        </div>
    }
}
