//! Class results: the field that collects replies, and how the class on show did.

mod boards;
mod charts;
mod heading;
mod inbox;
mod keeping;
mod lesson;
mod pupils;

use std::rc::Rc;

use hunch_formats::together::{ClassLink, Content, Reply};
use hunch_session::Route;
use hunch_session::together::ClassTable;
use hunch_text::msg;
use yew::prelude::*;

use crate::browser::pieces::drawn_with;
use crate::browser::{address, dom, keys};
use crate::nav;
use crate::play::table::use_heading;
use crate::state::gradebook::{Errand, use_classes};
use crate::widgets::late::Need;

use heading::{Heading, picker};
use inbox::Inbox;
use keeping::{Keeping, Moving};
pub use lesson::LessonResults;
use pupils::Pupils;

part!(OPENED as school: fn(Reply) -> Html = |reply| match reply.content.clone() {
    Content::Class(class, _) => html! { <Results class={Some(class)} opened={reply} /> },
    Content::Challenge(_) => Html::default(),
});

/// For a pupil's reply whose link was opened.
pub fn with_reply(reply: Reply) -> Html {
    OPENED.view(reply, Need::Asked(1))
}

#[derive(PartialEq, Properties)]
pub struct Props {
    /// The class to show first.
    pub class: Option<ClassLink>,
    /// The reply whose link was opened.
    #[prop_or_default]
    pub opened: Option<Reply>,
}

#[component]
pub fn Results(Props { class, opened }: &Props) -> Html {
    use_heading("none", msg!("class-results"));
    use_effect_with((), |()| dom::focus(".report-page"));
    keys::use_catching_up();
    let (classes, send) = use_classes(opened.clone().map_or(Errand::Look, Errand::Open));

    let chosen = use_state(|| class.clone());
    let (intake, choose) = (
        classes.as_ref().and_then(|it| it.intake.clone()?.ok()),
        chosen.setter(),
    );
    use_effect_with(intake, move |intake| {
        if let Some(class) = intake.as_ref().and_then(|intake| intake.classes.last()) {
            choose.set(Some(class.clone()));
        }
    });

    let tables = classes.as_ref().map(|it| it.book.tables());
    let shown = tables.as_ref().and_then(|tables| {
        let class = chosen
            .as_ref()
            .or(tables.first().map(|table| table.class()))?;
        let table = tables.iter().find(|table| table.is_of(class));
        Some(Rc::new(table.map_or_else(
            || ClassTable::new(class.clone()),
            |&table| table.clone(),
        )))
    });
    let pieces = shown
        .as_ref()
        .map(|table| table.pieces())
        .unwrap_or_default();
    // The address follows the class on show. A reply's link stays until the reply is kept.
    let route = Route::Results(shown.as_ref().map(|table| table.class().clone()));
    let is_settled = (classes.as_ref()).is_some_and(|it| opened.is_none() || !it.unkept);
    use_effect_with(is_settled.then_some(route), |route| {
        if let Some(route) = route
            && nav::here().as_ref() != Ok(route)
        {
            address::replace(&route.to_string());
        }
    });

    let body = shown.as_ref().map(|table| {
        let (class, erased, forget) = (
            table.class().clone(),
            table.class().clone(),
            chosen.setter(),
        );
        let edit = send.reform(move |edit| Errand::Edit(class.clone(), edit));
        let erase = send.reform(move |()| {
            forget.set(None);
            Errand::Erase(erased.clone())
        });
        let key = table.class().query();

        let heading =
            html! { <Heading key={key.clone()} table={table.clone()} edit={edit.clone()} /> };
        let figures = html! {
            <key={key}>
                if table.count() > 0 {
                    { charts::view(table) }
                    <Pupils table={table.clone()} {edit} />
                } else {
                    <p class="quiet">{ say!("results-none") }</p>
                }
                <Keeping table={table.clone()} {erase} />
            </>
        };
        (heading, figures)
    });
    let (heading, figures) = body.unwrap_or_default();
    let page = html! {
        <div class="report-page class-page stack" tabindex="-1">
            <>{ heading }</>
            <Inbox classes={classes.clone()} paste={send.reform(Errand::Paste)}>
                { picker(tables.as_deref().unwrap_or_default(), shown.as_deref(), chosen.setter()) }
            </Inbox>
            <>{ figures }</>
            if classes.is_none() {
                <p class="late quiet">{ say!("loading") }</p>
            } else if shown.is_none() {
                <p class="quiet">{ say!("results-none") }</p>
                <button type="button" data-sheet="class">{ say!("for-a-class") }</button>
            }
            <Moving has_classes={tables.as_ref().is_some_and(|all| !all.is_empty())} />
            <a class="button plain" href="./?mode=teachers">{ say!("home-teachers") }</a>
        </div>
    };
    drawn_with(pieces, page)
}
