//! The list of guesses.

use hunch_formats::Mark;
use hunch_rules::{Answer, Board, Code, Host, Turn, Value};
use hunch_text::{play, words};
use web_sys::Element;
use yew::prelude::*;

use super::digit_board::mark_word;
use super::memo::memo_item;
use super::parts::{button, element, group, line, named_button};
use crate::browser::dom;
use crate::sitting::Game;

/// Rows are compared, and folded away, this many at a time.
const BATCH: usize = 20;
/// Every row on show slows the next guess, so older ones than these fold away. They stay in the
/// list, for scripts.
const ALWAYS_SHOWN: usize = 40;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub game: Game,
    pub change: UseStateSetter<Option<usize>>,
}

/// All that a row shows besides its turn.
#[derive(Clone, PartialEq)]
struct Look {
    /// Whether each guessed digit is scored on its own.
    each_digit: bool,
    marks: [Mark; 10],
    change: Option<UseStateSetter<Option<usize>>>,
    folded: bool,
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
    let unfolded_round = use_state(|| None::<usize>);
    let round = Some(game.sitting.number as usize);
    let unfolded = *unfolded_round == round;
    let earlier = turns.len().saturating_sub(ALWAYS_SHOWN) / BATCH * BATCH;
    let fold = (earlier > 0).then(|| {
        let toggle = move |_| unfolded_round.set(round.filter(|_| !unfolded));
        button("plain fold", &play::fold(earlier, unfolded), toggle.into())
    });

    let hosted = played.is_some_and(|played| played.round.host() == Host::Player);
    let batch = |(number, turns): (usize, &[Turn])| {
        let look = Look {
            each_digit: matches!(game.link.setup.settings.board, Board::Codes(shape) if !shape.repeats()),
            marks: game.sitting.marks,
            change: (hosted && game.sitting.stamp.is_none()).then(|| change.clone()),
            folded: !unfolded && number * BATCH < earlier,
        };
        rows(number * BATCH, turns.to_vec(), look)
    };
    let briefing = turns
        .is_empty()
        .then(|| line("p", "briefing", &play::briefing(&game.link, &game.sitting)));
    html! {
        <div class="history" role="group" aria-label="History" tabindex="0">
            { fold.unwrap_or_default() }
            <ol aria-label="Guesses">{ turns.chunks(BATCH).enumerate().map(batch).collect::<Html>() }</ol>
            { briefing.unwrap_or_default() }
        </div>
    }
}

fn rows(first: usize, turns: Vec<Turn>, look: Look) -> Html {
    memo_item(first, (turns.clone(), look.clone()), move || {
        let item = |(index, &turn): (usize, &Turn)| {
            let look = look.clone();
            memo_item(index, (turn, look.clone()), move || row(index, turn, &look))
        };
        (first..).zip(&turns).map(item).collect()
    })
}

fn row(index: usize, turn: Turn, look: &Look) -> Html {
    let guess = match turn.guess {
        Value::Number(number) => line("b", "", &number.to_string()),
        Value::Code(code) if code.length() > 4 => group("b", "tiles long", tiles(code, look.marks)),
        Value::Code(code) => group("b", "tiles", tiles(code, look.marks)),
    };
    let mut parts = vec![
        guess,
        " ".into(),
        line("span", "answer", &words::answer(turn)),
    ];
    // There is no room for pegs beside the button.
    if let Some((bulls, cows)) = words::score(turn).filter(|_| look.change.is_none()) {
        let peg = |place: u8| group("i", if place < bulls { "bull" } else { "cow" }, Vec::new());
        parts.push(group("span", "pegs", (0..bulls + cows).map(peg).collect()));
    }
    if let Some(change) = look.change.clone() {
        let name = format!("Change the answer to {}", turn.guess);
        parts.push(named_button(
            "plain",
            "Change",
            &name,
            Callback::from(move |_| change.set(Some(index))),
        ));
    }
    if look.each_digit && matches!(turn.guess, Value::Code(code) if code.repeats_a_digit()) {
        parts.extend([" ".into(), line("small", "", play::REPEAT_SCORING)]);
    }
    let class = match turn.answer {
        Answer::Low => "low",
        Answer::High => "high",
        Answer::Hit => "hit",
        Answer::Score { .. } => "scored",
    };
    let hidden = if look.folded { "hidden" } else { "" };
    let values = [class, &(index + 1).to_string(), hidden];
    let keys = &["class", "data-number", "hidden"];
    element("li".into(), keys, &values, parts).into()
}

/// Only a marked digit needs an element of its own.
fn tiles(code: Code, marks: [Mark; 10]) -> Vec<Html> {
    let mark = |digit: u8| marks[usize::from(digit)];
    if code.digits().all(|digit| mark(digit) == Mark::Open) {
        return vec![code.to_string().into()];
    }
    let tile = |digit: u8| line("span", mark_word(mark(digit)), &digit.to_string());
    code.digits().map(tile).collect()
}
