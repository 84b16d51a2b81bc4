//! The list of guesses.

use hunch_formats::Mark;
use hunch_rules::{Answer, Board, Host, Turn, Value};
use hunch_text::{play, words};
use web_sys::Element;
use yew::prelude::*;

use super::digit_board::mark_word;
use super::parts::{element, group, line, named_button};
use crate::browser::dom;
use crate::sitting::Game;

/// A new guess redraws at most this many rows.
const BATCH: usize = 8;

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
    use_effect_with(turns.len(), |&rows| {
        if rows > 0
            && let Some(history) = dom::find::<Element>(".history")
        {
            history.set_scroll_top(i32::MAX / 2);
        }
    });
    let hosted = played.is_some_and(|played| played.round.host() == Host::Player);
    let change = (hosted && game.sitting.stamp.is_none()).then_some(change);
    let each_digit =
        matches!(game.link.setup.settings.board, Board::Codes(shape) if !shape.repeats());
    // Without keys Yew pairs children from the end, and a new guess would redraw them all.
    let batch = |(number, turns): (usize, &[Turn])| {
        let (first, turns, marks) = (number * BATCH, turns.to_vec(), game.sitting.marks);
        html! { <Rows key={number} {first} {turns} {each_digit} {marks} change={change.cloned()} /> }
    };
    let briefing = turns
        .is_empty()
        .then(|| line("p", "briefing", &play::briefing(&game.link, &game.sitting)));
    html! {
        <div class="history" role="group" aria-label="History" tabindex="0">
            <ol aria-label="Guesses">{ turns.chunks(BATCH).enumerate().map(batch).collect::<Html>() }</ol>
            { briefing.unwrap_or_default() }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct RowsProps {
    first: usize,
    turns: Vec<Turn>,
    /// Whether each guessed digit is scored on its own.
    each_digit: bool,
    marks: [Mark; 10],
    change: Option<UseStateSetter<Option<usize>>>,
}

#[component]
fn Rows(props: &RowsProps) -> Html {
    (props.first..)
        .zip(&props.turns)
        .map(|(index, &turn)| row(index, turn, props))
        .collect()
}

fn row(index: usize, turn: Turn, props: &RowsProps) -> Html {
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
    // There is no room for pegs beside the button.
    if let Some((bulls, cows)) = words::score(turn).filter(|_| props.change.is_none()) {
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
    let values = [class, &(index + 1).to_string()];
    let mut row = element("li".into(), &["class", "data-number"], &values, parts);
    row.key = Some(index.into());
    row.into()
}
