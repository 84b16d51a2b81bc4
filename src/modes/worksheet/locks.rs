//! A page of puzzles, and the pages of its key.

use hunch_formats::clues::{self, Clue};
use hunch_formats::together::WorksheetLink;
use hunch_protocol::paper::{DealSheet, Solution, SolveSheet};
use hunch_rules::Shape;
use hunch_session::World;
use hunch_text::{Message, paper};
use yew::prelude::*;

use crate::browser::clock::Device;
use crate::browser::words::{say, text, words};
use crate::browser::{address, files};
use crate::play::tiles::{Row, holes, legend};
use crate::state::job::{Work, use_job};
use crate::widgets::button::button;
use crate::widgets::late::unavailable;

/// The characters of one lock's reasons that are printed, so that six fit a page.
const ROOM: usize = 1100;
/// What the end of a reason's last line wastes, on average.
const LINE_END: usize = 32;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub level: u8,
    /// With none, puzzles are dealt.
    pub given: Vec<Vec<Clue>>,
    /// What they are dealt from, where the address does not hold their clues.
    #[prop_or_default]
    pub seed: Option<u32>,
}

#[component]
pub fn Locks(Props { level, given, seed }: &Props) -> Html {
    let (level, has_address, attempt) = (*level, seed.is_none(), use_state(|| 0));
    let seed = *use_memo((), |()| seed.unwrap_or_else(|| Device.roll()));
    let dealing = use_job(given.is_empty().then_some(DealSheet(level, seed)), *attempt);
    use_effect_with(dealing.reply.clone(), move |dealt| {
        if let Some(dealt) = dealt.clone().filter(|_| has_address) {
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
                <div class="buttons">
                    { button("primary", say!("paper-print"), Callback::from(|_| files::print("sheet"))) }
                    <button type="button" disabled={solving.reply.is_none()} onclick={|_| files::print("key")}>{ say!("paper-print-key") }</button>
                    if has_address { <a class="button" href={format!("./?{}", WorksheetLink::Locks(level, Vec::new()).query())}>{ say!("paper-deal") }</a> }
                </div>
                <section class="paper">
                    <div class="paper-head line wrap">
                        <h2>{ say!("paper-locks", level = level) }</h2>
                        <p class="blank">{ say!("results-name") }</p>
                    </div>
                    <p>{ say!("paper-locks-task", length = length) }</p>
                    <div class="signs">{ legend() }<p>{ "– " }{ say!("paper-nothing") }</p></div>
                    <div class="locks fit">{ for (1..).zip(&puzzles).map(lock) }</div>
                </section>
            }
            if let Some(key) = &solving.reply {
                <section class="paper answers" data-unseen={(!has_address).then_some("")}>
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
            <p class="digits line" dir="ltr" aria-hidden="true">for digit in 0..10 { <span>{ digit }</span> }</p>
        </div>
    }
}

fn reasons((number, (clues, solution)): (u8, (&Vec<Clue>, &Solution))) -> Html {
    let shape = Shape::new(solution.answer.length(), 10, false).unwrap_or(Shape::CLASSIC);
    let (reasons, mut used) = (paper::key(solution, clues, shape), 0);
    let fits = |reason: &&Message| {
        // A Chinese or Japanese character is as wide as two others.
        let width = |letter: char| 1 + usize::from(letter > '\u{2e80}');
        used += LINE_END + words(reason).chars().map(width).sum::<usize>();
        used <= ROOM
    };
    let printed = reasons.iter().take_while(fits).count();
    html! {
        <div>
            <h3>{ say!("paper-answer", number = number, code = solution.answer) }</h3>
            <ul>
                for (index, reason) in reasons.iter().enumerate() { <li data-unprinted={(index >= printed).then_some("")}>{ say(reason) }</li> }
                if printed < reasons.len() { <li class="rest">{ say!("paper-more-steps") }</li> }
            </ul>
        </div>
    }
}
