//! For teachers: two lessons, and the ways to the classes and the worksheets.

mod plan;
mod presenter;

use hunch_formats::together::{PresenterLink, Subject};
use hunch_session::Route;
use hunch_session::together::class;
use hunch_text::msg;
use yew::prelude::*;

use crate::browser::clock::Device;
use crate::browser::storage::Storage;
use crate::browser::words::say;
use crate::browser::{dom, keys};
use crate::nav::{self, Sheet};
use crate::play::table::use_heading;
use crate::widgets::button::button;
use plan::{Plan, plan};
pub use presenter::Presenter;

#[component]
pub fn Teachers() -> Html {
    use_heading("none", msg!("home-teachers"));
    use_effect_with((), |()| dom::focus(".report-page"));
    keys::use_catching_up();
    // Its invitation opens over the page that takes its replies.
    let new_class = Callback::from(|_| {
        let class = class::of_lesson("", class::new_seed(&mut Device), 0);
        nav::go(&Route::Results(Some(class)).to_string());
        nav::open(Sheet::Class);
    });
    html! {
        <div class="report-page stack" tabindex="-1">
            <p>{ say!("teachers-about") }</p>
            <div class="buttons">
                { button("", say!("teachers-new-class"), new_class) }
                <a class="button" href="./?mode=results">{ say!("class-results") }</a>
                <a class="button" href="./?mode=worksheet&level=1">{ say!("worksheets") }</a>
            </div>
            <div class="lessons fit">{ for Subject::ALL.map(lesson) }</div>
        </div>
    }
}

fn lesson(subject: Subject) -> Html {
    let Plan { title, stages, why } = plan(subject);
    let (minutes, first): (u8, _) = (
        stages.iter().map(|stage| stage.minutes).sum(),
        PresenterLink::new(subject),
    );
    let anew = Callback::from(move |_| {
        class::start_lesson(subject, &mut Storage, &mut Device);
        nav::go(&first.query());
    });
    let is_started = class::todays_lesson(subject, &Storage, &Device).is_some();
    html! {
        <section class="card">
            <div>
                <h2>{ say(&title) }</h2>
                <p class="quiet">{ say!("teachers-length", minutes = minutes) }</p>
            </div>
            <div class="actions">
                { button("", if is_started { say!("teachers-go-on") } else { say!("teachers-start") }, Callback::from(move |_| nav::go(&first.query()))) }
                { button("", say!("teachers-sample"), Callback::from(move |_| nav::go(&PresenterLink { is_sample: true, ..first }.query()))) }
                if is_started { { button("", say!("teachers-start-anew"), anew) } }
            </div>
            <ol class="listed">
                for stage in &stages {
                    <li>
                        <b>{ say(&stage.question) }</b>
                        <p class="quiet">{ say(&stage.task) }{ " " }<span class="tag">{ say!("teachers-minutes", minutes = stage.minutes) }</span></p>
                    </li>
                }
            </ol>
            <p class="quiet">{ say(&why) }</p>
        </section>
    }
}
