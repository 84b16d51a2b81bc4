//! A row for each pupil, which opens to their boards.

use std::cmp::Ordering;
use std::rc::Rc;

use hunch_formats::Pieces;
use hunch_formats::together::{Attempt, RunId};
use hunch_session::together::{ClassTable, Edit, Pupil, SortBy};
use hunch_session::{Shelf, Shelves};
use hunch_text::replies;
use js_sys::Intl::Collator;
use js_sys::{Array, JSON, Object};
use wasm_bindgen::JsValue;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::charts::share;
use crate::browser::language;
use crate::browser::storage::Storage;
use crate::browser::words::{say, text};
use crate::play::attempt::{attempt_board, tags};
use crate::widgets::figures::count;

/// Remembered, because each reply that is opened is a new page, and may be on the projector too.
const HIDE_NAMES: &str = "hunch.hide-names";

/// The order of names in the page's language.
pub fn collator() -> impl Fn(&str, &str) -> Ordering {
    let options = JSON::parse(r#"{"numeric":true}"#).map(Object::from);
    let languages = Array::of1(&language::current().into());
    let compare = Collator::new(&languages, &options.unwrap_or_default()).compare();
    move |one, other| {
        let sign = compare.call2(&JsValue::NULL, &one.into(), &other.into());
        (sign.ok().and_then(|sign| sign.as_f64()).unwrap_or(0.0) as i32).cmp(&0)
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub table: Rc<ClassTable>,
    pub edit: Callback<Edit>,
}

#[component]
pub fn Pupils(Props { table, edit }: &Props) -> Html {
    let hidden = use_state(|| Storage.get(Shelf::Browser, HIDE_NAMES).is_some());
    let (opened, order) = (
        use_state(|| None::<RunId>),
        use_state(|| (SortBy::Name, false)),
    );
    let is_ticked = |event: Event| event.target_unchecked_into::<HtmlInputElement>().checked();
    let hide = hidden.setter();
    let onchange = move |event: Event| {
        let hides = is_ticked(event);
        match hides {
            true => drop(Storage.set(Shelf::Browser, HIDE_NAMES, "1")),
            false => Storage.remove(Shelf::Browser, HIDE_NAMES),
        }
        hide.set(hides);
    };

    let ((sorted_by, is_reversed), rounds) = (*order, usize::from(table.class().rounds()));
    let mut pupils = match *hidden {
        true => table.sorted(sorted_by, &|_, _| Ordering::Equal),
        false => table.sorted(sorted_by, &collator()),
    };
    if is_reversed {
        pupils.reverse();
    }
    let heading = |by: SortBy, label: Html| {
        let (is_sorted, sort) = (by == sorted_by, order.setter());
        let falls = is_reversed != (by == SortBy::Method);
        html! {
            <th scope="col" aria-sort={is_sorted.then_some(if falls { "descending" } else { "ascending" })}>
                <button type="button" class="plain" onclick={move |_| sort.set((by, is_sorted && !is_reversed))}>{ label }</button>
            </th>
        }
    };
    let row = |(number, pupil): (usize, &Pupil)| {
        let name = match *hidden {
            true => words!("results-pupil", number = number),
            false => pupil.name.to_string(),
        };
        let (is_open, id, open) = (*opened == Some(pupil.id), pupil.id, opened.setter());
        let counts = table.counts(pupil);
        html! {
            <key={id.0}>
                <tr class="pupil" data-left-out={(!counts).then_some("")}>
                    <th scope="row">
                        <button type="button" class="plain" aria-expanded={is_open.to_string()}
                            onclick={move |_| open.set((!is_open).then_some(id))}><bdi translate="no">{ text(name.clone()) }</bdi></button>
                        { tags(pupil.hinted(), pupil.replayed()) }
                    </th>
                    <td>{ share(pupil.share()) }</td>
                    for attempt in &pupil.attempts { <td>{ cell(attempt) }</td> }
                    <td class="check">
                        <input type="checkbox" checked={counts} aria-label={words!("results-count-pupil", name = name)}
                            onchange={edit.reform(move |event| Edit::Count(id, is_ticked(event)))} />
                    </td>
                </tr>
                if is_open {
                    <tr><td colspan={(rounds + 3).to_string()}>{ boards(pupil, table.pieces()) }</td></tr>
                }
            </>
        }
    };
    let [method, _] = replies::method(table.board());
    html! {
        <>
            <label class="check"><input type="checkbox" checked={*hidden} {onchange} />{ say!("results-hide-names") }</label>
            <div class="tabular pupils" role="group" aria-label={words!("class-results")} tabindex="0">
                <table>
                    <thead>
                        <tr>
                            { heading(SortBy::Name, say!("results-name")) }
                            { heading(SortBy::Method, say(&method)) }
                            for index in 0..rounds { { heading(SortBy::Round(index), say!("results-round-guesses", number = index + 1)) } }
                            { heading(SortBy::Counted, say!("results-counted")) }
                        </tr>
                    </thead>
                    <tbody>{ for pupils.into_iter().map(row) }</tbody>
                </table>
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

fn boards(pupil: &Pupil, pieces: Pieces) -> Html {
    html! {
        <div class="attempts">
            for (index, attempt) in pupil.attempts.iter().enumerate() {
                { attempt_board(say!("round-number", number = index + 1), attempt, pieces) }
            }
        </div>
    }
}
