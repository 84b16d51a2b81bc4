//! One step: its lesson, and then the way to its goal.

use hunch_formats::Pieces;
use hunch_session::lesson::{Lesson, Stage};
use hunch_session::path::{Path, STEPS};
use hunch_text::path;
use yew::prelude::*;

use super::lesson::{Ended, Tasks};
use crate::browser::pieces::drawn_with;
use crate::browser::words::say;
use crate::browser::{dom, keys};
use crate::play::door::door;
use crate::play::table::use_heading;
use crate::state::grading::use_overview;
use crate::widgets::button::button;
use crate::widgets::padlock::{Mood, padlock};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub index: usize,
}

#[component]
pub fn Step(&Props { index }: &Props) -> Html {
    let step = STEPS[index];
    use_heading("learn", path::title(step.idea));
    let (ended, overview) = (use_state(|| None), use_overview());
    keys::use_catching_up();
    use_effect_with(ended.is_some(), |_| dom::focus(".cheer"));
    let end = ended.setter();
    let Some(ended) = *ended else {
        let first = Lesson::of(step.idea);
        let pieces = if first.task().stage == Stage::Pegs {
            Pieces::Pegs
        } else {
            Pieces::Digits
        };
        let end = Callback::from(move |how| end.set(Some(how)));
        return drawn_with(pieces, html! { <Tasks {first} {end} /> });
    };
    let path =
        (overview.and_then(Result::ok)).map_or_else(|| Path::of(&[], &[]), |it| it.path.clone());
    let (mood, heading, again) = match ended {
        Ended::Finished => (Mood::Open, say!("learn-lesson-done"), say!("learn-repeat")),
        Ended::Skipped => (
            Mood::Keeping,
            say(&path::title(step.idea)),
            say!("learn-lesson"),
        ),
    };
    html! {
        <div class="cheer stack alone" role="group" aria-labelledby="cheer" aria-describedby="goal" tabindex="-1">
            { padlock(mood) }
            <h2 id="cheer">{ heading }</h2>
            <div id="goal" class="card">
                <b>{ say!("learn-goal", goal = path::goal(step.goal)) }</b>
                if let Some(condition) = path::condition(step.goal) { <p class="quiet">{ say(&condition) }</p> }
            </div>
            <div class="actions">
                { door("button", &path.goal_address(index), say!("learn-play-goal")) }
                { button("", again, Callback::from(move |_| end.set(None))) }
                { door("button", "mode=learn", say!("learn-leave")) }
            </div>
        </div>
    }
}
