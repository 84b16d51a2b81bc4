//! Each guess of a round with its verdict, and where a certain win was lost.

use hunch_rules::fib::{Judged, Verdict};
use hunch_session::fib::OneFib;
use hunch_text::{fib, names};
use yew::prelude::*;

use crate::browser::words::{argument, say};

pub fn review(game: &OneFib, judged: &[Judged]) -> Html {
    let (round, turning, fib) = (game.round(), fib::turning(judged), game.shown_fib());
    let row = |(index, step): (usize, &Judged)| {
        let turn = round.turns()[index];
        let tone = if step.verdict() == Verdict::Weak {
            "bad"
        } else {
            "good"
        };
        html! {
            <li class="card" data-number={(index + 1).to_string()} data-mattered={(turning == Some(index)).then_some("")}>
                <p class="move line wrap tight">
                    <b translate="no">{ argument(turn.guess) }</b>{ " " }
                    <small>{ say(&names::answer(turn)) }</small>{ " " }
                    if fib == Some(index) { <span class="fib-mark tag">{ say!("fib-mark") }</span>{ " " } }
                    <span class="tag" data-tone={tone}>{ say(&fib::verdict(step.verdict())) }</span>
                </p>
                if let Some(why) = fib::flaw(round, index, step) {
                    <p class="why">{ say(&why) }</p>
                }
            </li>
        }
    };
    html! {
        <div class="review stack" data-exact="">
            <p class="card opening">{ say(&fib::opening(round, judged)) }</p>
            <p class="quiet">{ say!("fib-review-about") }</p>
            <ol class="stack tight moves">{ for judged.iter().enumerate().map(row) }</ol>
        </div>
    }
}
