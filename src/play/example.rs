//! A worked example, for Rules and for the empty rows before a player's first code round.

use hunch_rules::{Shape, Turn, Value};
use hunch_session::Look;
use hunch_session::example::secret_and_guess;
use hunch_text::reasons::symbols;
use yew::prelude::*;

use super::tiles::Row;

pub fn example(shape: Shape) -> Html {
    let Some([secret, guess]) = secret_and_guess(shape) else {
        return Html::default();
    };
    let turn = Turn {
        guess: Value::Code(guess),
        answer: shape.score(guess, secret),
    };
    html! {
        <div class="example inset stack">
            <p><b>{ say!("example-title", secret = secret) }</b></p>
            <ul><Row number=0 {turn} looks={vec![Look::Elsewhere, Look::Here]} /></ul>
            <p class="bulls"><i />{ say!("example-bull", digit = symbols::digit(guess.digit(1))) }</p>
            <p class="cows"><i />{ say!("example-cow", digit = symbols::digit(guess.digit(0))) }</p>
            <p>{ say!("example-caveat") }</p>
        </div>
    }
}
