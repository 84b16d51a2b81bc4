//! The buttons that answer a guess. Only answers that some secret could give can be chosen.

use std::rc::Rc;

use hunch_rules::{Answer, Board, Turn, Value};
use hunch_session::Session;
use hunch_text::{Message, names};
use yew::prelude::*;

use crate::browser::words::{say, words_in};
use crate::play::chips::answer_class;
use crate::play::counts::Counts;
use crate::widgets::button::button;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub session: Rc<Session>,
    /// Nothing while the computer thinks.
    pub guess: Option<Value>,
    pub label: Message,
    pub choose: Callback<Answer>,
}

#[component]
pub fn Answers(
    Props {
        session,
        guess,
        label,
        choose,
    }: &Props,
) -> Html {
    let pieces = session.link().setup.pieces;
    // This goes through a great many secrets at six places.
    let possible = use_memo(*guess, |&guess| {
        let turn = |answer: Answer| {
            Some(Turn {
                guess: guess?,
                answer,
            })
        };
        let answers = guess.map(|guess| session.round().possible_answers(guess));
        answers
            .into_iter()
            .flatten()
            .filter_map(turn)
            .collect::<Vec<Turn>>()
    });
    html! {
        <div class="answers stack tight" role="group" aria-label={words_in(pieces, label)} tabindex="-1" data-start="">
            if let Board::Codes(shape) = session.link().setup.settings.board {
                <Counts {possible} places={shape.length()} {choose} />
            } else {
                <div key={session.turns().len()} class="buttons">
                    for &turn in possible.iter() {
                        { button(answer_class(turn.answer), say(&names::answer(turn)), choose.reform(move |_| turn.answer)) }
                    }
                </div>
            }
        </div>
    }
}
