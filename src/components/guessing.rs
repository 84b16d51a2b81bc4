//! The controls of a round in which the player guesses.

use hunch_formats::Origin;
use hunch_rules::{Move, Round, Value};
use hunch_text::{play, refusal};
use yew::prelude::*;

use super::field::{Field, Question};
use super::hint::Hint;
use super::parts::{button, group};
use crate::browser::dom;
use crate::sitting::Game;

pub fn guess_field(game: &Game, round: &Round) -> Html {
    let (board, strict) = (round.settings().board, round.settings().strict);
    let (asked, player) = (game.clone(), game.clone());
    let note = Callback::from(move |text: String| doubt(&asked, board.read(&text).ok()?));
    let submit = Callback::from(move |text: String| {
        let guess = board.read(&text).map_err(refusal::entry)?;
        if strict && let Some(doubt) = doubt(&player, guess) {
            return Err(refusal::strict(&doubt).into());
        }
        player.play(Move::Guess(guess));
        Ok(())
    });
    let question = Question::new("guess", play::field_label(board), "Guess", board);
    html! { <Field {question} {submit} {note} /> }
}

/// Why `guess` cannot be the secret, if it cannot.
fn doubt(game: &Game, guess: Value) -> Option<String> {
    let round = &game.played()?.round;
    Some(play::doubt(round.turns(), guess, round.doubt(guess)?))
}

pub fn tools(game: &Game, round: &Round) -> Html {
    let give_up = game.on_click(|game| {
        let daily = game
            .played()
            .is_some_and(|played| matches!(played.origin, Origin::Daily(_)));
        if !daily || dom::confirm(play::CONFIRM_GIVING_UP) {
            game.play(Move::GiveUp);
        }
    });
    let hint = game
        .link
        .setup
        .hints
        .then(|| html! { <Hint guesses={round.turns().len()} game={game.clone()} /> });
    group(
        "div",
        "tools",
        vec![
            hint.unwrap_or_default(),
            button("plain give-up", "Give up", give_up),
        ],
    )
}
