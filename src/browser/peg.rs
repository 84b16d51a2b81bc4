//! The one place that turns a digit into a peg. `styles/pegs.css` gives each colour its shape.

use yew::prelude::*;

/// With its name, for a screen reader and for copying.
pub fn named_peg(digit: u8, name: String) -> Html {
    draw(digit, html! { <span class="spoken">{ name }</span> })
}

/// For where something else names it.
pub fn silent_peg(digit: u8) -> Html {
    draw(digit, Html::default())
}

fn draw(digit: u8, name: Html) -> Html {
    html! { <span class="peg" data-colour={digit.to_string()}>{ name }</span> }
}

/// What stands between two names, and takes no room.
pub fn pause() -> Html {
    html! { <span class="spoken">{ " " }</span> }
}
