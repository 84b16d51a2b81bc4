//! The boards of Bulls and Cows: the player's notes, or what the computer has left.

use hunch_formats::Mark;
use hunch_rules::{Board, Position};
use hunch_text::words;
use yew::prelude::*;

use super::memo::memo;
use super::parts::{group, line, named_button};
use crate::sitting::{Action, Game};

/// More secrets than this are counted, not listed.
const LISTED: usize = 17;

pub fn mark_word(mark: Mark) -> &'static str {
    match mark {
        Mark::Open => "unmarked",
        Mark::In => "in",
        Mark::Out => "out",
    }
}

pub fn digit_board(game: &Game) -> Html {
    let game = game.clone();
    memo(game.sitting.marks, move || notes(&game))
}

fn notes(game: &Game) -> Html {
    let Board::Codes(shape) = game.link.setup.settings.board else {
        return Html::default();
    };
    let key = |digit: usize| {
        let mark = mark_word(game.sitting.marks[digit]);
        let step = game.on_click(move |game| game.act(Action::Mark(digit)));
        named_button(
            mark,
            &digit.to_string(),
            &format!("Note on {digit}: {mark}"),
            step,
        )
    };
    let keys = (0..shape.digits().into()).map(key).collect();
    let caption = line(
        "p",
        "quiet",
        "Your notes: press a digit to mark it in, again for out.",
    );
    group("div", "", vec![caption, group("div", "digits", keys)])
}

pub fn possibilities(position: &Position) -> Html {
    let Position::Codes(shape, left) = position else {
        return Html::default();
    };
    let (count, all) = (position.count(), shape.count());
    let caption = format!(
        "Still possible: {} of {}",
        words::grouped(count),
        words::grouped(all)
    );
    let mut codes: Vec<Html> = left
        .iter()
        .take(LISTED)
        .map(|code| line("li", "", &code.to_string()))
        .collect();
    codes.extend((left.len() > LISTED).then(|| line("li", "", "…")));
    html! {
        <>
            <label class="quiet">{ caption }<progress max={all.to_string()} value={count.to_string()} /></label>
            { group("ul", "possible", codes) }
        </>
    }
}
