//! Guesses at a number, as a row of chips with an empty one for each guess left.

use std::ops::Range;

use hunch_rules::{Answer, Turn};
use hunch_text::names;
use yew::prelude::*;

use super::history::History;
use crate::browser::words::{say, text};

/// More empty chips than this would be too thin to count.
const MOST_EMPTY: u8 = 15;

pub fn answer_class(answer: Answer) -> &'static str {
    match answer {
        Answer::Low => "low",
        Answer::High => "high",
        Answer::Hit | Answer::Score { .. } => "hit",
    }
}

/// `extra` is drawn into each chip, given its index.
pub fn chips(turns: &[Turn], guesses_left: u8, extra: Option<Callback<usize, Html>>) -> Html {
    let all = turns.to_vec();
    let rows = Callback::from(move |shown: Range<usize>| {
        html! {
            for index in shown {
                <li key={index} class={answer_class(all[index].answer)}>
                    <b>{ text(all[index].guess.to_string()) }</b>
                    { " " }
                    <span class="spoken">{ say(&names::answer(all[index])) }</span>
                    { extra.as_ref().map(|extra| extra.emit(index)) }
                </li>
            }
        }
    });
    html! {
        <div class="chips">
            <History turns={turns.to_vec()} {rows} />
            <div class="waiting" aria-hidden="true">for _ in 0..guesses_left.min(MOST_EMPTY) { <i /> }</div>
        </div>
    }
}
