//! The best guess, and why it is.

use hunch_formats::Pieces;
use hunch_protocol::coach::{Advice, Purpose, Question};
use hunch_rules::{Code, Turn, Value};
use hunch_text::{hints, msg, names};
use yew::prelude::*;

use crate::browser::peg::{Paints, silent_peg};
use crate::browser::pieces::use_pieces;
use crate::browser::words::{say, text};
use crate::state::job::Work;
use crate::widgets::chart::{Ink, bar};
use crate::widgets::figures::table;

/// Only an estimate is labelled.
pub fn estimate_tag(exact: bool) -> Html {
    html! { if !exact { { " " }<span class="tag">{ say!("estimate") }</span> } }
}

/// A bar while the coach is still searching.
pub fn searching(work: Work) -> Html {
    match work {
        Work::Progress(percent) => {
            html! { <progress max="100" value={percent.to_string()} aria-label={words!("searching")} /> }
        }
        _ => Html::default(),
    }
}

pub fn best_title(advice: &Advice) -> Html {
    html! {
        <>
            { if advice.exact { say!("best-guess") } else { say!("strong-guess") } }{ " " }
            <output name="best" aria-live="off" data-exact={advice.exact.then_some("")} translate="no"><AsTyped guess={advice.guess} /></output>
            { estimate_tag(advice.exact) }
        </>
    }
}

#[derive(PartialEq, Properties)]
struct Props {
    guess: Value,
}

/// Its text is what types the guess, so a script can play it. Pegs are a picture beside that.
#[component]
fn AsTyped(&Props { guess }: &Props) -> Html {
    let (pieces, paints) = (use_pieces(), use_context::<Paints>().unwrap_or_default());
    let names = |code: Code| Vec::from_iter(code.digits().map(|digit| paints.of(digit).1));
    match guess {
        Value::Code(code) if pieces == Pieces::Pegs => html! {
            <>
                <span class="peg-run" role="img" aria-label={names(code).join(" ")}>{ for code.digits().map(silent_peg) }</span>
                <span class="spoken">{ text(pieces.keys(guess)) }</span>
            </>
        },
        _ => text(guess.to_string()),
    }
}

pub fn best_body(question: &Question, advice: &Advice, purpose: &Purpose) -> Html {
    let (guess, most) = (advice.guess, purpose.worst.max(1));
    let rows = advice.split.iter().map(|&(answer, left)| {
        vec![
            say(&names::answer(Turn { guess, answer })),
            bar(Ink::Yours, left, most),
        ]
    });
    html! {
        <>
            <p>{ say(&hints::why_best(question, advice, purpose)) }</p>
            <details>
                <summary>{ say!("details") }</summary>
                for sentence in hints::about_best(question, advice) { <p class="quiet">{ say(&sentence) }</p> }
                { table(msg!("split-title"), vec![say!("split-answer"), say!("split-left")], rows.collect()) }
            </details>
        </>
    }
}
