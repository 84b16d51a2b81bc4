//! A page of puzzles, and the pages of its key.

use hunch_formats::clues::{self, Clue};
use hunch_formats::together::WorksheetLink;
use hunch_protocol::paper::{DealSheet, Solution, SolveSheet};
use hunch_rules::Shape;
use hunch_session::World;
use hunch_text::paper;
use yew::prelude::*;

use crate::browser::address;
use crate::browser::clock::Device;
use crate::browser::words::{say, text};
use crate::play::tiles::{Row, holes, legend};
use crate::state::job::{Work, use_job};
use crate::widgets::late::unavailable;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub level: u8,
    /// With none, puzzles are dealt.
    pub given: Vec<Vec<Clue>>,
}

#[component]
pub fn Locks(Props { level, given }: &Props) -> Html {
    let (level, seed, attempt) = (*level, *use_memo((), |()| Device.roll()), use_state(|| 0));
    let dealing = use_job(given.is_empty().then_some(DealSheet(level, seed)), *attempt);
    use_effect_with(dealing.reply.clone(), move |dealt| {
        if let Some(dealt) = dealt.clone() {
            address::replace(
                &WorksheetLink::Locks(level, dealt.iter().map(|it| clues::write(it)).collect())
                    .query(),
            );
        }
    });
    let puzzles = dealing.reply.unwrap_or_else(|| given.clone());
    let solving = use_job(
        (!puzzles.is_empty()).then(|| SolveSheet(puzzles.clone())),
        *attempt,
    );
    let length = puzzles.first().map(|clues| clues[0].guess.length());
    html! {
        <>
            if let Some(length) = length {
                <section class="paper">
                    <div class="paper-head">
                        <h2>{ say!("paper-locks", level = level) }</h2>
                        <p class="blank">{ say!("results-name") }</p>
                    </div>
                    <p>{ say!("paper-locks-task", length = length) }</p>
                    <div class="signs">{ legend() }<p>{ "– " }{ say!("paper-nothing") }</p></div>
                    <div class="locks">{ for (1..).zip(&puzzles).map(lock) }</div>
                </section>
            }
            if let Some(key) = &solving.reply {
                <section class="paper">
                    <h2>{ say!("paper-key", level = level) }</h2>
                    <div class="key">{ for (1..).zip(puzzles.iter().zip(key)).map(reasons) }</div>
                </section>
            } else if [dealing.work, solving.work].contains(&Work::Unreachable) {
                { unavailable(Callback::from(move |_| attempt.set(*attempt + 1))) }
            } else {
                <p class="late quiet">{ say!("loading") }</p>
            }
        </>
    }
}

fn lock((number, clues): (u8, &Vec<Clue>)) -> Html {
    let length = clues[0].guess.length();
    html! {
        <div class="codes lock" data-places={length.to_string()}>
            <h3>{ text(number.to_string()) }</h3>
            <ol>for clue in clues { <Row number=0 turn={clue.turn()} /> }</ol>
            <div class="boxes">{ holes(length) }</div>
            <p class="digits" dir="ltr" aria-hidden="true">for digit in 0..10 { <span>{ digit }</span> }</p>
        </div>
    }
}

fn reasons((number, (clues, solution)): (u8, (&Vec<Clue>, &Solution))) -> Html {
    let shape = Shape::new(solution.answer.length(), 10, false).unwrap_or(Shape::CLASSIC);
    html! {
        <div>
            <h3>{ say!("paper-answer", number = number, code = solution.answer) }</h3>
            <ul>for reason in paper::key(solution, clues, shape) { <li>{ say(&reason) }</li> }</ul>
        </div>
    }
}
