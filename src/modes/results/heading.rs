//! A class's name and date, the way back to its invitation, and the way to other classes.

use std::rc::Rc;

use hunch_formats::Day;
use hunch_formats::together::{ClassLink, Name};
use hunch_rules::Board;
use hunch_session::together::{ClassTable, Edit};
use hunch_text::{Message, msg, names, replies};
use web_sys::{HtmlInputElement, HtmlSelectElement};
use yew::prelude::*;

use crate::browser::words::{say, words_in};
use crate::browser::{clock, dates};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub table: Rc<ClassTable>,
    pub edit: Callback<Edit>,
}

pub fn day(table: &ClassTable) -> Day {
    table.day(dates::day_of).unwrap_or_else(clock::today)
}

fn facts(about: Message, table: &ClassTable) -> Message {
    msg!(
        "results-facts",
        about = about,
        day = day(table),
        replies = table.count()
    )
}

#[component]
pub fn Heading(Props { table, edit }: &Props) -> Html {
    let (is_open, is_too_long) = (use_state(|| false), use_state(|| false));
    let typed = |event: Event| event.target_unchecked_into::<HtmlInputElement>().value();
    let (rename, refuse) = (edit.clone(), is_too_long.setter());
    let rename = move |event: InputEvent| {
        let name = Name::read(&typed(event.into()));
        refuse.set(name.is_err());
        name.into_iter()
            .for_each(|name| rename.emit(Edit::Name(name)));
    };
    let redate = edit.clone();
    let redate = move |event: Event| {
        (Day::parse(&typed(event)).into_iter()).for_each(|day| redate.emit(Edit::Day(day)))
    };
    let (toggle, was_open) = (is_open.setter(), *is_open);
    let played = match table.board() {
        Board::Numbers(all) => msg!("number-span", min = all.min(), max = all.max()),
        codes => names::secrets(codes),
    };
    html! {
        <div class="class-head spread wrap tight">
            <div>
                <h2><bdi>{ say(&replies::class_name(table)) }</bdi></h2>
                <p class="quiet">{ say(&facts(played, table)) }</p>
            </div>
            <div class="buttons">
                <button type="button" aria-expanded={was_open.to_string()} onclick={move |_| toggle.set(!was_open)}>{ say!("results-rename") }</button>
                <button type="button" data-sheet="class">{ say!("results-invite") }</button>
            </div>
            if was_open {
                <div class="pairs across">
                    <label class="labelled">
                        { say!("results-class-name") }
                        <input name="title" autocomplete="off" dir="auto" ~defaultValue={table.name().to_string()}
                            aria-invalid={is_too_long.then_some("true")} oninput={rename} />
                    </label>
                    <label class="labelled">
                        { say!("results-date") }
                        <input name="date" type="date" ~defaultValue={day(table).to_string()} onchange={redate} />
                    </label>
                </div>
                if *is_too_long {
                    <p class="across" role="alert">{ say(&replies::name_too_long()) }</p>
                }
            }
        </div>
    }
}

/// Nothing while there is no other class.
pub fn picker(
    tables: &[&ClassTable],
    shown: Option<&ClassTable>,
    choose: UseStateSetter<Option<ClassLink>>,
) -> Html {
    let is_shown = |table: &ClassTable| shown.is_some_and(|it| it.class() == table.class());
    let unlisted = shown.filter(|_| !tables.iter().any(|table| is_shown(table)));
    let onchange = move |event: Event| {
        let query = event.target_unchecked_into::<HtmlSelectElement>().value();
        choose.set(ClassLink::parse(&query).ok());
    };
    let option = |table: &ClassTable| {
        let (query, label) = (
            table.class().query(),
            words_in(table.pieces(), &facts(replies::class_name(table), table)),
        );
        // Keyed by its text too: see `words::text`. A new option is also the only kind that Yew can select.
        let key = format!("{query}{label}{}", is_shown(table));
        html! { <option {key} value={query} selected={is_shown(table)}>{ label }</option> }
    };
    html! {
        if tables.iter().any(|table| !is_shown(table)) {
            <label class="labelled">
                { say!("results-class") }
                <select name="class" {onchange}>{ for unlisted.into_iter().chain(tables.iter().copied()).map(option) }</select>
            </label>
        }
    }
}
