//! The buttons that answer a guess. Only answers that some secret could give can be chosen.

use std::rc::Rc;

use hunch_formats::Pieces;
use hunch_rules::{Answer, Board, Turn, Value};
use hunch_session::Session;
use hunch_text::{Message, msg, names};
use yew::prelude::*;

use crate::browser::words::{say, words_in};
use crate::play::chips::answer_class;

use crate::widgets::button::button;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub session: Rc<Session>,
    /// Nothing while the computer thinks.
    pub guess: Option<Value>,
    pub label: Message,
    pub choose: Callback<Answer>,
}

/// The bulls and the cows picked so far.
type Picked = [Option<u8>; 2];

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
    let asked = (session.turns().len(), *guess);
    let picked = use_state(|| (asked, Picked::default()));
    let so_far = if picked.0 == asked {
        picked.1
    } else {
        Picked::default()
    };
    let (all, chosen) = (possible.clone(), choose.clone());
    let pick = Callback::from(move |wanted: Picked| {
        match all
            .iter()
            .filter(|turn| fits(turn, wanted))
            .collect::<Vec<_>>()[..]
        {
            // Only a hit needs no second press.
            [turn] if !wanted.contains(&None) || turn.answer == Answer::Hit => {
                picked.set((asked, Picked::default()));
                chosen.emit(turn.answer);
            }
            _ => picked.set((asked, wanted)),
        }
    });
    html! {
        <div class="answers" role="group" aria-label={words_in(pieces, label)} tabindex="-1" data-start="">
            if let Board::Codes(shape) = session.link().setup.settings.board {
                for row in 0..2 { { counts(row, shape.length(), &possible, so_far, &pick, pieces) } }
            } else {
                <div key={asked.0} class="buttons">
                    for &turn in possible.iter() {
                        { button(answer_class(turn.answer), say(&names::answer(turn)), choose.reform(move |_| turn.answer)) }
                    }
                </div>
            }
        </div>
    }
}

fn fits(turn: &Turn, [bulls, cows]: Picked) -> bool {
    names::score(*turn).is_some_and(|score| {
        bulls.is_none_or(|n| n == score.0) && cows.is_none_or(|n| n == score.1)
    })
}

/// Row 0 is the bulls, and row 1 the cows.
fn counts(
    row: usize,
    most: u8,
    possible: &[Turn],
    picked: Picked,
    pick: &Callback<Picked>,
    pieces: Pieces,
) -> Html {
    let count = |count: u8| {
        let mut wanted = picked;
        // A second press takes it back.
        wanted[row] = Some(count).filter(|_| picked[row] != Some(count));
        let name = if row == 0 {
            msg!("hide-bulls-button", bulls = count)
        } else {
            msg!("hide-cows-button", cows = count)
        };
        html! {
            <button type="button" aria-label={words_in(pieces, &name)} aria-pressed={if picked[row] == Some(count) { "true" } else { "false" }}
                disabled={!possible.iter().any(|turn| fits(turn, wanted))} onclick={pick.reform(move |_| wanted)}>
                { count }
            </button>
        }
    };
    html! {
        <div class={if row == 0 { "counts bulls" } else { "counts cows" }}>
            <i /><b>{ if row == 0 { say!("bulls") } else { say!("cows") } }</b>
            for number in 0..=most { { count(number) } }
        </div>
    }
}
