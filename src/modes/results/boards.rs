//! The rounds of one pupil, or of two side by side, with the secrets left after each guess.

use hunch_formats::together::Attempt;
use hunch_rules::Position;
use hunch_session::together::Pupil;
use hunch_text::{names, replies};
use yew::prelude::*;

use crate::browser::words::{argument, say, text};
use crate::play::chips::answer_class;
use crate::widgets::button::dismiss;
use crate::widgets::chart::{Ink, bar};

#[derive(PartialEq, Properties)]
pub struct Props {
    /// Each with the name to show.
    pub pupils: Vec<(String, Pupil)>,
    /// Takes the index of the one to close.
    pub close: Callback<usize>,
}

#[component]
pub fn Boards(Props { pupils, close }: &Props) -> Html {
    let round = use_state(|| 0);
    let Some((_, first)) = pupils.first() else {
        return html! { <p class="quiet">{ say!("results-compare") }</p> };
    };
    let choice = |index: usize| {
        let choose = round.setter();
        html! {
            <button type="button" aria-pressed={(*round == index).to_string()} onclick={move |_| choose.set(index)}>{ say!("round-number", number = index + 1) }</button>
        }
    };
    html! {
        <div class="compared card">
            <div class="buttons whose across">{ for (0..first.attempts.len()).map(choice) }</div>
            for (index, (name, pupil)) in pupils.iter().enumerate() {
                <section key={pupil.id.0}>
                    <div class="spread">
                        <h3><bdi translate="no">{ text(name.clone()) }</bdi></h3>
                        { dismiss(words!("results-close-board", name = name.as_str()), close.reform(move |_| index)) }
                    </div>
                    { board(&pupil.attempts[*round]) }
                </section>
            }
            if pupils.len() == 1 { <p class="quiet">{ say!("results-compare-another") }</p> }
        </div>
    }
}

fn board(attempt: &Attempt) -> Html {
    let mut position = Position::after(attempt.round().settings().board, &[]);
    let all = position.count();
    let rows = attempt.round().turns().iter().map(|&turn| {
        position.narrow(turn);
        let left = position.count();
        html! {
            <tr>
                <th scope="row"><span class={classes!("tile", answer_class(turn.answer))} translate="no">{ argument(turn.guess) }</span></th>
                <td>{ say(&names::answer(turn)) }</td>
                <td>{ bar(Ink::Yours, left, all) }</td>
            </tr>
        }
    });
    html! {
        <table>
            <caption>{ say(&replies::result(attempt)) }{ " " }<br />{ say!("reply-secret", secret = attempt.secret()) }</caption>
            <thead><tr><th scope="col">{ say!("results-guess") }</th><th scope="col">{ say!("split-answer") }</th><th scope="col">{ say!("results-left") }</th></tr></thead>
            <tbody>{ for rows }</tbody>
        </table>
    }
}
