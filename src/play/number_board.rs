//! The numbers that are still possible: a square for a small range, and a line for a large one.

use hunch_rules::{Board, Host, Position, Range, Value};
use hunch_session::Session;
use hunch_text::msg;
use yew::prelude::*;

use super::chips::{answer_class, chips};
use super::number_line;
use crate::browser::words::{argument, words};
use crate::browser::{dom, keys};
use crate::widgets::keypad::keep_focus;

/// A larger range is a line.
pub const LARGEST_SQUARE: u32 = 120;
/// A longer number shows only its end in the square.
const CELL_CHARACTERS: usize = 4;

/// The square or the line, with the chips under it. `extra` is drawn into each chip.
pub fn number_board(session: &Session, extra: Option<Callback<usize, Html>>) -> Html {
    let board = session.link().setup.settings.board;
    let (Board::Numbers(all), &Position::Numbers(left)) = (board, session.position()) else {
        return Html::default();
    };
    let open = Some(session.round()).filter(|_| !session.is_over());
    let (turns, asked) = (session.turns(), session.round().waiting());
    let ended =
        Some(session.round()).filter(|round| session.is_over() && round.host() != Host::Player);
    let secret = ended.and_then(|round| round.secret());
    let name = match left {
        None => msg!("none-possible"),
        Some(left) if left.count() == 1 => msg!("only-possible", number = left.min()),
        Some(left) => msg!("still-possible", min = left.min(), max = left.max()),
    };
    let look = |number: i32| {
        let played = turns
            .iter()
            .find(|turn| turn.guess == Value::Number(number));
        match played {
            Some(turn) => answer_class(turn.answer),
            None if asked == Some(Value::Number(number)) => "asked",
            None if secret == Some(Value::Number(number)) => "missed",
            None if left.is_some_and(|left| left.contains(number)) => "lit",
            None => "gone",
        }
    };
    html! {
        <>
            <div class="numbers column" role="img" aria-label={words(&name)} translate="no">
                if all.count() > LARGEST_SQUARE {
                    { number_line::view(all, turns) }
                    if let Some(asked) = asked { <b class="tile asked on-line">{ argument(asked) }</b> }
                } else {
                    { square(all, &look) }
                }
            </div>
            { chips(session.turns(), open.and_then(|round| round.guesses_left()).unwrap_or(0), extra) }
        </>
    }
}

/// Ten to a row, each number with the class that `look` gives it. A tap on a number puts it in the field.
pub fn square(all: Range, look: &dyn Fn(i32) -> &'static str) -> Html {
    html! { <Square first={all.min()} looks={Vec::from_iter((all.min()..=all.max()).map(look))} /> }
}

#[derive(PartialEq, Properties)]
struct Props {
    first: i32,
    looks: Vec<&'static str>,
}

/// A component, so that a key in the field does not draw a hundred tiles again.
#[component]
fn Square(Props { first, looks }: &Props) -> Html {
    let onclick = |event: MouseEvent| {
        if let Some(number) = dom::number_at(&event, "data-number") {
            keys::fill(&number.to_string());
        }
    };
    html! {
        <div class="square" {onclick} onmousedown={keep_focus}>
            for (number, &class) in (*first..).zip(looks) {
                <span {class} data-number={number.to_string()}>{ face(number) }</span>
            }
        </div>
    }
}

fn face(number: i32) -> String {
    let whole = number.to_string();
    match whole.len() > CELL_CHARACTERS {
        true => format!("…{}", &whole[whole.len() - 3..]),
        false => whole,
    }
}
