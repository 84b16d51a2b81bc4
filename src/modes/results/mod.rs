//! Class results: the field that collects replies, and how the class on show did.

mod charts;
mod heading;
mod inbox;
mod keeping;
mod pupils;

use std::rc::Rc;

use hunch_formats::together::{ClassLink, Reply, ResultsLink};
use hunch_session::Address;
use hunch_session::together::{ClassTable, Edit};
use hunch_text::msg;
use yew::prelude::*;

use super::refused;
use crate::browser::{address, dom, keys, pieces};
use crate::play::table::use_heading;
use crate::state::gradebook::{Errand, use_classes};
use crate::widgets::late::Need;

use heading::{Heading, picker};
use inbox::Inbox;
use keeping::Keeping;
use pupils::Pupils;

part!(OPENED as school: fn((ClassLink, Reply)) -> Html = |(class, reply)| html! { <Results class={Some(class)} opened={Some(reply)} /> });

pub fn view(address: Address) -> Html {
    match ResultsLink::parse(&address.query) {
        Ok(link) => html! { <Results class={link.class} opened={None::<Reply>} /> },
        Err(error) => refused::view(error),
    }
}

/// For a pupil's reply whose link was opened.
pub fn with_reply(class: ClassLink, reply: Reply) -> Html {
    OPENED.view((class, reply), Need::Asked(1))
}

#[derive(PartialEq, Properties)]
struct Props {
    /// The class to show first.
    class: Option<ClassLink>,
    /// The reply whose link was opened.
    opened: Option<Reply>,
}

#[component]
fn Results(Props { class, opened }: &Props) -> Html {
    use_heading("none", msg!("class-results"));
    use_effect_with((), |()| dom::focus(".report-page"));
    keys::use_catching_up();
    let (classes, send) = use_classes(opened.clone().map_or(Errand::Look, Errand::Open));
    use_memo((), |()| {
        if let Some(class) = class.clone().filter(|_| pieces::are_pegs()) {
            send.emit(Errand::Edit(class, Edit::Pieces(pieces::shown())));
        }
    });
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
        let table = tables.iter().find(|table| table.class() == class);
        Some(Rc::new(table.map_or_else(
            || ClassTable::new(class.clone()),
            |&table| table.clone(),
        )))
    });
    pieces::show(
        shown
            .as_ref()
            .map(|table| table.pieces())
            .unwrap_or_default(),
    );
    // The address follows the class on show. A reply's link stays until the reply is kept.
    let link = (shown.as_ref()).map(|table| ResultsLink::of(table.class().clone()));
    let is_settled = (classes.as_ref()).is_some_and(|it| opened.is_none() || !it.unkept);
    use_effect_with(is_settled.then(|| link.unwrap_or_default()), |link| {
        if let Some(link) = link
            && ResultsLink::parse(&address::query()).as_ref() != Ok(link)
        {
            address::replace(&pieces::keep(&link.query()));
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
        let is_stored = (tables.iter().flatten()).any(|it| it.class() == table.class());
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
                if is_stored {
                    <Keeping table={table.clone()} {erase} />
                }
            </>
        };
        (heading, figures)
    });
    let (heading, figures) = body.unwrap_or_default();
    html! {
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
            <a class="button plain" href="./?mode=teachers">{ say!("home-teachers") }</a>
        </div>
    }
}
