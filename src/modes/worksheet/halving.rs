//! A sheet on which two pupils take turns to hide a number and to halve.

use hunch_rules::Range;
use yew::prelude::*;

use crate::widgets::figures::count;

const GAMES: u8 = 4;

pub fn view() -> Html {
    let all = Range::CLASSIC;
    html! {
        <section class="paper">
            <div class="paper-head line wrap">
                <h2>{ say!("paper-halving") }</h2>
                for _ in 0..2 { <p class="blank">{ say!("results-name") }</p> }
            </div>
            <p>{ say!("paper-halving-task") }</p>
            <p>{ say!("paper-halving-example") }</p>
            <div class="halvings fit">for number in 1..=GAMES { { game(number, all) } }</div>
            <p class="blank">{ say!("lesson-seven-ask") }</p>
            <p class="blank" />
        </section>
    }
}

/// A row for each guess that halving can need.
fn game(number: u8, all: Range) -> Html {
    html! {
        <table>
            <caption>{ say!("round-number", number = number) }</caption>
            <thead>
                <tr>
                    <td />
                    for heading in [say!("paper-lowest"), say!("paper-highest"), say!("paper-middle"), say!("paper-told")] {
                        <th scope="col">{ heading }</th>
                    }
                </tr>
            </thead>
            <tbody>
                for guess in 1..=all.halvings() {
                    <tr>
                        <th scope="row">{ count(guess.into()) }</th>
                        for end in [all.min(), all.max()] { <td>{ (guess == 1).then(|| count(end as u32)) }</td> }
                        <td /><td />
                    </tr>
                }
            </tbody>
        </table>
    }
}
