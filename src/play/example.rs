//! A worked example, for the empty rows before a player's first code round.

use hunch_rules::{Answer, Code, Turn, Value};
use hunch_session::Look;
use yew::prelude::*;

use super::tiles::Row;

/// At any length, the 2 is a bull and the 1 is a cow.
const SECRET: [u8; 6] = [7, 2, 1, 9, 8, 0];
const GUESS: [u8; 6] = [1, 2, 3, 4, 5, 6];

pub fn example(length: u8) -> Html {
    let code = |digits: [u8; 6]| Code::new(&digits[..length.into()]);
    let Some((secret, guess)) = code(SECRET).zip(code(GUESS)) else {
        return Html::default();
    };
    let turn = Turn {
        guess: Value::Code(guess),
        answer: Answer::Score { bulls: 1, cows: 1 },
    };
    html! {
        <div class="example">
            <p><b>{ say!("example-title", secret = secret) }</b></p>
            <ul><Row number=0 {turn} looks={vec![Look::Elsewhere, Look::Here]} /></ul>
            <p class="bulls"><i />{ say!("example-bull", digit = GUESS[1]) }</p>
            <p class="cows"><i />{ say!("example-cow", digit = GUESS[0]) }</p>
            <p>{ say!("example-caveat") }</p>
        </div>
    }
}
