//! For teachers: two lessons, and the ways to the classes and the worksheets.

use hunch_formats::Link;
use hunch_formats::together::ClassLink;

use hunch_session::Route;
use hunch_session::together::class;
use hunch_text::{Message, msg};
use yew::prelude::*;

use crate::browser::clock::{self, Device};
use crate::browser::words::say;
use crate::browser::{dom, keys};
use crate::nav::{self, Sheet};
use crate::play::table::use_heading;
use crate::widgets::button::button;

enum Activity {
    /// A new class of the game with this query.
    Class(&'static str),
    /// The screen at this query, and what its button says.
    Screen(&'static str, Message),
}

/// Its minutes, what to do, what to ask, and what its button starts.
struct Step(u8, Message, Message, Activity);

fn halving() -> Vec<Step> {
    use Activity::{Class, Screen};
    vec![
        Step(
            10,
            msg!("lesson-first-try"),
            msg!("lesson-first-try-ask"),
            Class(""),
        ),
        Step(
            10,
            msg!("lesson-boards"),
            msg!("lesson-boards-ask"),
            Screen("mode=results", msg!("teachers-latest")),
        ),
        Step(
            5,
            msg!("lesson-seven"),
            msg!("lesson-seven-ask"),
            Screen("host=player", msg!("teachers-open")),
        ),
        Step(
            10,
            msg!("lesson-thousand"),
            msg!("lesson-thousand-ask"),
            Class("max=1000&guesses=10"),
        ),
        Step(
            5,
            msg!("lesson-dodging"),
            msg!("lesson-dodging-ask"),
            Screen("host=adversary", msg!("teachers-open")),
        ),
    ]
}

fn deduction() -> Vec<Step> {
    use Activity::{Class, Screen};
    const LOCK: &str = "mode=puzzle&clues=682-1-0,614-0-1,206-0-2,738-0-0,780-0-1";
    vec![
        Step(
            10,
            msg!("lesson-lock"),
            msg!("lesson-lock-ask"),
            Screen(LOCK, msg!("teachers-open")),
        ),
        Step(
            15,
            msg!("lesson-paper"),
            msg!("lesson-paper-ask"),
            Screen("mode=worksheet&level=1", msg!("teachers-sheet")),
        ),
        Step(
            10,
            msg!("lesson-own-clues"),
            msg!("lesson-own-clues-ask"),
            Class("mode=bulls&length=3"),
        ),
        Step(
            5,
            msg!("lesson-fitting"),
            msg!("lesson-fitting-ask"),
            Screen("mode=results", msg!("teachers-latest")),
        ),
    ]
}

#[component]
pub fn Teachers() -> Html {
    use_heading("none", msg!("home-teachers"));
    use_effect_with((), |()| dom::focus(".report-page"));
    keys::use_catching_up();
    html! {
        <div class="report-page teachers stack" tabindex="-1">
            <p>{ say!("teachers-about") }</p>
            <div class="buttons">
                { button("primary", say!("teachers-new-class"), new_class("")) }
                <a class="button" href="./?mode=results">{ say!("class-results") }</a>
                <a class="button" href="./?mode=worksheet&level=1">{ say!("worksheets") }</a>
            </div>
            <div class="lessons">
                { lesson(say!("lesson-halving"), halving(), say!("lesson-halving-why")) }
                { lesson(say!("lesson-deduction"), deduction(), say!("lesson-deduction-why")) }
            </div>
        </div>
    }
}

fn lesson(title: Html, steps: Vec<Step>, why: Html) -> Html {
    let minutes: u8 = steps.iter().map(|step| step.0).sum();
    let step = |Step(minutes, task, question, activity)| {
        html! {
            <li class="card">
                <p><span class="tag">{ say!("teachers-minutes", minutes = minutes) }</span>{ " " }{ say(&task) }</p>
                <p><b>{ say!("teachers-ask", question = question) }</b></p>
                { match activity {
                    Activity::Class(game) => button("", say!("teachers-start-class"), new_class(game)),
                    Activity::Screen(query, label) => button("", say(&label), Callback::from(move |_| nav::go(query))),
                } }
            </li>
        }
    };
    html! {
        <section class="stack">
            <div>
                <h2>{ title }</h2>
                <p class="quiet">{ say!("teachers-length", minutes = minutes) }</p>
            </div>
            <ol class="stack">{ for steps.into_iter().map(step) }</ol>
            <p class="quiet">{ why }</p>
        </section>
    }
}

/// Shows the invitation to a class with new secrets, over the page that takes its replies.
fn new_class(game: &'static str) -> Callback<MouseEvent> {
    Callback::from(move |_| {
        let link = Link::parse(game, clock::today()).ok();
        let class = link.and_then(|it| class::of_link(&it, ClassLink::USUAL_ROUNDS, &mut Device));
        if let Some(class) = class {
            nav::go(&Route::Results(Some(class)).to_string());
            nav::open(Sheet::Class);
        }
    })
}
