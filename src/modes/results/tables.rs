//! Takes replies in, and shows how each class did.

use std::rc::Rc;

use hunch_formats::together::{ClassLink, MAX_PASTE_BYTES, Reply, ResultsLink};
use hunch_session::together::ClassTable;
use hunch_text::{Message, msg, replies};
use web_sys::{HtmlSelectElement, HtmlTextAreaElement};
use yew::prelude::*;

use super::class_view::ClassView;
use crate::browser::words::{say, words};
use crate::browser::{address, dom};
use crate::state::gradebook::{Classes, Errand, use_classes};

/// What the field held after an edit. The same text pasted again is another paste.
#[derive(Clone)]
pub struct Paste(pub Rc<str>);

impl PartialEq for Paste {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

#[derive(Clone, PartialEq, Properties)]
pub struct Props {
    pub class: Option<ClassLink>,
    pub opened: Option<Reply>,
    pub pasted: Option<Paste>,
}

#[component]
pub fn Tables(
    Props {
        class,
        opened,
        pasted,
    }: &Props,
) -> Html {
    let (classes, send) = use_classes(opened.clone().map_or(Errand::Look, Errand::Open));
    let chosen = use_state(|| class.clone());
    let intake = classes
        .as_ref()
        .and_then(|classes| classes.intake.clone()?.ok());
    // Once the reply is kept its link goes, or a reload would bring it back after Erase.
    let is_kept = opened.is_some() && classes.as_ref().is_some_and(|classes| !classes.unkept);
    use_effect_with(class.clone().filter(|_| is_kept), |class| {
        if let Some(class) = class.clone() {
            address::replace(&ResultsLink::of(class).query());
        }
    });
    let choose = chosen.setter();
    use_effect_with(intake, move |intake| {
        if let Some(intake) = intake.as_ref().filter(|intake| !intake.classes.is_empty()) {
            choose.set(intake.classes.last().cloned());
            // A chat is not for the projector. It stays while its line numbers are needed.
            if intake.unread.is_empty()
                && let Some(field) = dom::find::<HtmlTextAreaElement>("[name=replies]")
            {
                field.set_value("");
            }
        }
    });
    let paste = send.clone();
    use_effect_with(pasted.clone(), move |pasted| {
        if let Some(Paste(text)) = pasted.as_ref().filter(|text| !text.0.trim().is_empty()) {
            paste.emit(Errand::Paste(text.to_string()));
        }
    });

    let tables = classes
        .as_ref()
        .map(|classes| classes.book.tables())
        .unwrap_or_default();
    let shown = match &*chosen {
        Some(class) => tables.iter().find(|table| table.class() == class),
        None => tables.first(),
    };
    let forget = chosen.setter();
    let erase = send.reform(move |class: ClassLink| {
        forget.set(None);
        Errand::Erase(class)
    });
    html! {
        <>
            { news(classes.as_deref()) }
            if tables.len() > usize::from(shown.is_some()) {
                { picker(&tables, shown.map(|table| table.class()), chosen.setter()) }
            } else if let Some(table) = shown {
                <h2>{ say(&replies::class_name(table)) }</h2>
            }
            if let Some(&table) = shown {
                <ClassView table={Rc::new(table.clone())} {erase} />
            } else if classes.is_some() {
                <p class="quiet">{ say!("results-none") }</p>
                <button type="button" data-sheet="class">{ say!("for-a-class") }</button>
            } else {
                <p class="late quiet">{ say!("loading") }</p>
            }
        </>
    }
}

/// What became of the last replies, and whatever else has gone wrong.
fn news(classes: Option<&Classes>) -> Html {
    let (taken, mut faults): (_, Vec<Message>) =
        match classes.and_then(|classes| classes.intake.as_ref()) {
            Some(Ok(intake)) => (replies::taken(intake), replies::left_out(intake)),
            Some(Err(_)) => (
                None,
                vec![msg!("results-too-long", limit = MAX_PASTE_BYTES >> 20)],
            ),
            None => Default::default(),
        };
    if let Some(Classes { book, unkept, .. }) = classes {
        faults.extend(
            (book.unreadable > 0).then(|| msg!("results-unreadable", replies = book.unreadable)),
        );
        faults.extend(unkept.then(|| msg!("results-not-kept")));
    }
    html! {
        <div class="news">
            <p role="status" class="quiet">{ taken.as_ref().map(say) }</p>
            if !faults.is_empty() {
                <div role="alert">for fault in &faults { <p>{ say(fault) }</p> }</div>
            }
        </div>
    }
}

fn picker(
    tables: &[&ClassTable],
    shown: Option<&ClassLink>,
    choose: UseStateSetter<Option<ClassLink>>,
) -> Html {
    let onchange = move |event: Event| {
        choose.set(
            ClassLink::parse(&event.target_unchecked_into::<HtmlSelectElement>().value()).ok(),
        );
    };
    html! {
        <label class="labelled">
            { say!("results-class") }
            <select name="class" {onchange}>
                if shown.is_none() {
                    <option selected=true />
                }
                for table in tables {
                    // Keyed by its text too: see `words::text`. A new option is also the only kind that Yew can select.
                    <option key={format!("{}{}{}", table.class().query(), table.count(), shown == Some(table.class()))}
                        value={table.class().query()} selected={shown == Some(table.class())}>
                        { words(&replies::class_name(table)) }
                    </option>
                }
            </select>
        </label>
    }
}
