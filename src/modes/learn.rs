//! Learn: every step of the path, with the next one open. Nothing is locked.

use hunch_session::path::{Idea, Path, Reached, STEPS, Step};
use hunch_text::history::failure;
use hunch_text::{msg, path};
use yew::prelude::*;

use crate::browser::words::{say, text};
use crate::browser::{dom, keys};
use crate::play::door::door;
use crate::play::pictures;
use crate::play::table::use_heading;
use crate::play::tiles::legend;
use crate::state::grading::use_overview;

#[component]
pub fn Learn() -> Html {
    use_heading("learn", msg!("learn"));
    keys::use_catching_up();
    let answer = use_overview();
    use_effect_with(answer.is_some(), |_| {
        dom::focus(".learn");
        dom::reveal_soon(".steps [aria-current]");
    });
    let (path, fault) = match answer {
        None => return html! { <p class="late quiet">{ say!("loading") }</p> },
        Some(Ok(overview)) => (overview.path.clone(), None),
        // The ideas and the games need no history.
        Some(Err(why)) => (Path::of(&[], &[]), Some(failure(&why))),
    };
    let summary = match path.next() {
        Some(_) => say!("learn-progress", done = path.done(), steps = STEPS.len()),
        None => say!("learn-all-done"),
    };
    html! {
        <div class="learn" tabindex="-1">
            if let Some(fault) = &fault {
                <p class="notice">{ say(fault) }</p>
            }
            <p class="quiet">{ summary }</p>
            <ol class="steps" aria-label={words!("learn-steps")}>
                for (index, reached) in path.0.iter().enumerate() { { step(index, reached, path.next() == Some(index)) } }
            </ol>
        </div>
    }
}

fn step(index: usize, reached: &Reached, is_next: bool) -> Html {
    let (Step { idea, goal }, is_done) = (STEPS[index], reached.finished_by.is_some());
    html! {
        <li key={index} data-done={is_done.then_some("")} aria-current={is_next.then_some("step")}>
            <details open={is_next}>
                <summary>
                    <span class="number" aria-hidden="true">{ text(if is_done { "✓".to_owned() } else { (index + 1).to_string() }) }</span>
                    <b>{ say(&path::title(idea)) }</b>{ " " }
                    <small>{ say(&path::goal(goal)) }</small>
                    if is_done { { " " }<span class="spoken">{ say!("learn-done") }</span> }
                </summary>
                <div class="idea">
                    if matches!(idea, Idea::Technique(1 | 2) | Idea::FirstCode) {
                        { legend() }
                    }
                    { pictures::idea(idea) }
                    <div class="go">
                        <p class="quiet">
                            if goal.needed() > 1 {
                                <b>{ say!("learn-solved", count = reached.count, needed = goal.needed()) }</b>{ " " }
                            }
                            { path::condition(goal).as_ref().map(say) }
                        </p>
                        { door("button primary", &reached.query, say!("play")) }
                    </div>
                </div>
            </details>
        </li>
    }
}
