//! The surface that every game, puzzle and example lies on.

use yew::prelude::*;

/// The board that is played on. A screen has one.
pub fn board(on_it: Html) -> Html {
    html! { <div class="board" role="group" aria-label={words!("board")}>{ on_it }</div> }
}

/// A small one, which is only looked at.
pub fn small_board(on_it: Html) -> Html {
    html! { <div class="board worked">{ on_it }</div> }
}
