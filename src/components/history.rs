//! The list of guesses.

use hunch_formats::Mark;
use hunch_rules::{Answer, Board, Host, Turn, Value};
use hunch_text::{play, words};
use web_sys::Element;
use yew::prelude::*;

use super::digit_board::mark_word;
use super::parts::{group, line, named_button};
use crate::browser::dom;
use crate::sitting::Game;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub game: Game,
    pub change: UseStateSetter<Option<usize>>,
}

#[component]
pub fn History(Props { game, change }: &Props) -> Html {
    let played = game.played();
    let turns = played
        .map(|played| played.round.turns())
        .unwrap_or_default();
    use_effect_with(turns.len(), |_| {
        // The list is laid out from its end, which is where 0 lies.
        if let Some(history) = dom::find::<Element>(".history") {
            history.set_scroll_top(0);
        }
    });
    let hosted = played.is_some_and(|played| played.round.host() == Host::Player);
    let change = (hosted && game.sitting.stamp.is_none()).then_some(change);
    let each_digit =
        matches!(game.link.setup.settings.board, Board::Codes(shape) if !shape.repeats());
    // Without keys Yew pairs rows from the end, and a new guess would redraw them all.
    let row = |(index, &turn): (usize, &Turn)| {
        html! { <Row key={index} {index} {turn} {each_digit} marks={game.sitting.marks} change={change.cloned()} /> }
    };
    let briefing = turns
        .is_empty()
        .then(|| line("p", "briefing", &play::briefing(&game.link, &game.sitting)));
    html! {
        <div class="history" role="group" aria-label="History" tabindex="0">
            <ol aria-label="Guesses">{ turns.iter().enumerate().map(row).collect::<Html>() }</ol>
            { briefing.unwrap_or_default() }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct RowProps {
    index: usize,
    turn: Turn,
    /// Whether each guessed digit is scored on its own.
    each_digit: bool,
    marks: [Mark; 10],
    change: Option<UseStateSetter<Option<usize>>>,
}

/// A component, so that a new guess leaves the earlier rows alone.
#[component]
fn Row(props: &RowProps) -> Html {
    let RowProps { index, turn, .. } = *props;
    let guess = match turn.guess {
        Value::Number(_) => line("b", "", &turn.guess.to_string()),
        Value::Code(code) => {
            let tile = |digit: u8| {
                line(
                    "span",
                    mark_word(props.marks[usize::from(digit)]),
                    &digit.to_string(),
                )
            };
            group("b", "tiles", code.digits().map(tile).collect())
        }
    };
    let mut parts = vec![
        guess,
        " ".into(),
        line("span", "answer", &words::answer(turn)),
    ];
    if let Some((bulls, cows)) = words::score(turn) {
        let peg = |place: u8| group("i", if place < bulls { "bull" } else { "cow" }, Vec::new());
        parts.push(group("span", "pegs", (0..bulls + cows).map(peg).collect()));
    }
    if let Some(change) = props.change.clone() {
        let name = format!("Change the answer to {}", turn.guess);
        parts.push(named_button(
            "plain",
            "Change",
            &name,
            Callback::from(move |_| change.set(Some(index))),
        ));
    }
    if props.each_digit && matches!(turn.guess, Value::Code(code) if code.repeats_a_digit()) {
        parts.extend([" ".into(), line("small", "", play::REPEAT_SCORING)]);
    }
    let class = match turn.answer {
        Answer::Low => "low",
        Answer::High => "high",
        Answer::Hit => "hit",
        Answer::Score { .. } => "scored",
    };
    group("li", class, parts)
}
