//! A row for each pupil, which opens to their boards.

use std::cmp::Ordering;
use std::rc::Rc;

use hunch_formats::together::{Attempt, RunId};
use hunch_session::together::{ClassTable, Edit, Pupil, SortBy};
use hunch_session::{Shelf, Shelves};
use hunch_text::replies;
use js_sys::Intl::Collator;
use js_sys::{Array, JSON, Object};
use wasm_bindgen::JsValue;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::boards::Boards;
use super::charts::share;
use crate::browser::storage::Storage;
use crate::browser::words::{say, text};
use crate::browser::{dom, language};
use crate::play::attempt::tags;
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
        use_state(Vec::<RunId>::new),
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
                <button type="button" class="compact" onclick={move |_| sort.set((by, is_sorted && !is_reversed))}>{ label }</button>
            </th>
        }
    };
    let name = |number: usize, pupil: &Pupil| {
        if *hidden {
            return words!("results-pupil", number = number);
        }
        match table.earlier_namesakes(pupil) {
            0 => pupil.name.to_string(),
            earlier => words!(
                "results-namesake",
                name = pupil.name.as_str(),
                number = earlier + 1
            ),
        }
    };
    let compared = opened
        .iter()
        .filter_map(|&id| pupils.iter().find(|it| it.1.id == id));
    let compared =
        Vec::from_iter(compared.map(|&(number, pupil)| (name(number, pupil), pupil.clone())));
    // A third pupil takes the place of the first.
    let shown = opened.clone();
    let toggle = Callback::from(move |id: RunId| {
        let mut ids = Vec::from_iter(shown.iter().copied().filter(|&other| other != id));
        if ids.len() == shown.len() {
            ids.drain(..ids.len().saturating_sub(1));
            ids.push(id);
            dom::reveal_soon(".compared");
        }
        shown.set(ids);
    });
    let ids = (*opened).clone();
    let close = toggle.reform(move |index: usize| {
        dom::focus(".pupils");
        ids[index]
    });
    let row = |(number, pupil): (usize, &Pupil)| {
        let name = name(number, pupil);
        let (is_open, id) = (opened.contains(&pupil.id), pupil.id);
        let counts = table.counts(pupil);
        html! {
            <tr key={id.0} class="pupil" data-left-out={(!counts).then_some("")}>
                    <th scope="row">
                        <button type="button" class="compact" aria-expanded={is_open.to_string()}
                            onclick={toggle.reform(move |_| id)}><bdi translate="no">{ text(name.clone()) }</bdi></button>
                        { tags(pupil.hinted(), pupil.replayed()) }
                    </th>
                    <td>{ share(pupil.share()) }</td>
                    for attempt in &pupil.attempts { <td>{ cell(attempt) }</td> }
                    <td class="check">
                        <input type="checkbox" checked={counts} aria-label={words!("results-count-pupil", name = name)}
                            onchange={edit.reform(move |event| Edit::Count(id, is_ticked(event)))} />
                    </td>
                </tr>

        }
    };
    let [method, _] = replies::method(table.board());
    html! {
        <div class="stack tight roll">
            <Boards pupils={compared} {close} />
            <label class="check"><input type="checkbox" checked={*hidden} {onchange} />{ say!("results-hide-names") }</label>
            <div class="tabular pupils" role="group" aria-label={words!("class-results")} tabindex="0">
                <table>
                    <caption>{ say!("results-guesses-by-round") }</caption>
                    <thead>
                        <tr>
                            { heading(SortBy::Name, say!("results-name")) }
                            { heading(SortBy::Method, say(&method)) }
                            for index in 0..rounds { { heading(SortBy::Round(index), say!("round-number", number = index + 1)) } }
                            { heading(SortBy::Counted, say!("results-counted")) }
                        </tr>
                    </thead>
                    <tbody>{ for pupils.into_iter().map(row) }</tbody>
                </table>
            </div>
        </div>
    }
}

fn cell(attempt: &Attempt) -> Html {
    match attempt.found() {
        true => count(attempt.guesses()),
        false => html! { <span class="missed">{ say!("reply-not-found") }</span> },
    }
}
