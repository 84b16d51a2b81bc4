//! The results of one class, as a stage of a lesson shows them.

use std::rc::Rc;

use hunch_formats::together::ClassLink;
use hunch_session::together::{ClassTable, Edit};
use yew::prelude::*;

use super::charts;
use super::inbox::Inbox;
use super::pupils::Pupils;
use crate::state::gradebook::{Errand, use_classes};
use crate::widgets::button::button;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub class: ClassLink,
    /// Whether made-up pupils stand in for its own.
    pub is_sample: bool,
    pub try_sample: Callback<MouseEvent>,
}

#[component]
pub fn LessonResults(
    Props {
        class,
        is_sample,
        try_sample,
    }: &Props,
) -> Html {
    let (classes, send) = use_classes(Errand::Look);
    let sample = use_state(|| {
        is_sample.then(|| {
            Rc::new(ClassTable::sample(class, &|number| {
                words!("sample-pupil", number = number)
            }))
        })
    });
    let stored = (classes.as_ref())
        .and_then(|it| it.book.table(class))
        .filter(|table| table.count() > 0);
    let table = (*sample).clone().or_else(|| stored.cloned().map(Rc::new));
    let intake = classes
        .as_ref()
        .and_then(|it| it.intake.as_ref()?.as_ref().ok());
    let has_strays = intake.is_some_and(|it| it.classes.iter().any(|other| other != class));
    let (class, keep) = (class.clone(), send.clone());
    let edit = Callback::from(move |edit: Edit| match (*sample).clone() {
        Some(mut table) => {
            Rc::make_mut(&mut table).edit(edit);
            sample.set(Some(table));
        }
        None => keep.emit(Errand::Edit(class.clone(), edit)),
    });
    html! {
        <div class="report-page class-page stack" tabindex="0">
            if *is_sample {
                <p class="notice">{ say!("sample-about") }</p>
            } else {
                <Inbox classes={classes.clone()} paste={send.reform(Errand::Paste)}>{ Html::default() }</Inbox>
                if has_strays { <p class="notice" role="status">{ say!("results-elsewhere") }</p> }
            }
            if let Some(table) = table {
                { charts::view(&table) }
                <Pupils {table} {edit} />
            } else if classes.is_some() {
                <p class="quiet">{ say!("results-none") }</p>
                { button("", say!("teachers-sample"), try_sample.clone()) }
            }
        </div>
    }
}
