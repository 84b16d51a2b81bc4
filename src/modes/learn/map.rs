//! Every step of the path, in its chapter, with the player's place in view. Nothing is locked.

use hunch_protocol::Failure;
use hunch_session::path::{CHAPTERS, Path, STEPS, lesson_address};
use hunch_text::history::failure;
use hunch_text::{msg, path};
use yew::prelude::*;

use crate::browser::failure::is_too_old_for_coach;
use crate::browser::words::{say, text};
use crate::browser::{dom, keys};
use crate::play::door::door;
use crate::play::result::confetti;
use crate::play::table::use_heading;
use crate::state::grading::use_overview;
use crate::state::history;
use crate::widgets::late::unavailable;
use crate::widgets::padlock::{Mood, padlock};

#[component]
pub fn Map() -> Html {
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
        Some(Err(Failure::Unreachable)) => {
            return unavailable(Callback::from(|_| history::refresh()));
        }
        // The lessons and the games need no history.
        Some(Err(why)) => (Path::of(&[], &[]), Some(failure(&why))),
    };
    let too_old = is_too_old_for_coach().then(|| msg!("coach-needs-newer-browser"));
    html! {
        <div class="learn page stack" tabindex="-1">
            for notice in fault.iter().chain(&too_old) { <p class="notice">{ say(notice) }</p> }
            if path.next().is_none() {
                <div class="card cheer">
                    { padlock(Mood::Open) }
                    <h2>{ say!("learn-finished") }</h2>
                    <p>{ say!("learn-finished-daily") }</p>
                    { door("button gold", "daily", say!("home-todays-code")) }
                </div>
                { confetti() }
            }
            <ol class="steps" aria-label={words!("learn-steps")}>
                for index in 0..STEPS.len() { { step(&path, index) } }
            </ol>
        </div>
    }
}

/// The heading of the chapter that starts at `index`, if one does.
fn chapter(path: &Path, index: usize) -> Option<Html> {
    let (steps, name) =
        (CHAPTERS.into_iter().zip(path::chapters())).find(|it| it.0.start == index)?;
    let all = steps.len();
    let done = path.0[steps]
        .iter()
        .flat_map(|step| &step.finished_by)
        .count();
    Some(
        html! { <h2 class="spread">{ say(&name) }{ " " }<small>{ say!("learn-count", done = done, all = all) }</small></h2> },
    )
}

fn step(path: &Path, index: usize) -> Html {
    let (step, reached) = (STEPS[index], &path.0[index]);
    let (is_done, is_next) = (reached.finished_by.is_some(), path.next() == Some(index));
    let (lesson, goal) = (lesson_address(index), path.goal_address(index));
    let face = html! {
        <>
            <span class="number tile middle" aria-hidden="true">{ text(if is_done { "✓".to_owned() } else { (index + 1).to_string() }) }</span>
            <b>{ say(&path::title(step.idea)) }</b>
            if is_done { { " " }<span class="spoken">{ say!("learn-done") }</span> }
        </>
    };
    html! {
        <li key={index} data-done={is_done.then_some("")} aria-current={is_next.then_some("step")}>
            { chapter(path, index) }
            if is_next {
                <div class="card">
                    <div class="stop line">{ face }{ padlock(Mood::Keeping) }</div>
                    <p>{ say!("learn-goal", goal = path::goal(step.goal)) }</p>
                    if let Some(count) = path::count(path, index).filter(|_| reached.count > 0) {
                        <p class="step-done strong">{ say(&count) }</p>
                    }
                    <div class="actions">
                        if reached.count > 0 {
                            { door("button", &goal, say!("home-go-on")) }
                            { door("button", &lesson, say!("learn-lesson")) }
                        } else {
                            { door("button", &lesson, say!("learn-start")) }
                            { door("button", &goal, say!("learn-play-goal")) }
                        }
                    </div>
                </div>
            } else {
                { door("stop line", &lesson, face) }
            }
        </li>
    }
}
