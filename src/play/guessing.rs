//! The controls of a round in which the player guesses.

use hunch_rules::{Board, SecretError};
use hunch_session::{Action, Refusal, Session};
use hunch_text::{Message, play, refusal};
use yew::prelude::*;

use super::table::question;
use crate::browser::words::say;
use crate::nav::{self, Sheet};
use crate::state::game::Play;
use crate::widgets::button::button;
use crate::widgets::field::{Entry, Rejection, Typing, for_the_rules, use_entry};
use crate::widgets::keypad::keypad;

/// The field whose text goes to the session.
#[hook]
pub fn use_session_entry(play: &Play) -> Entry {
    let act = play.act.clone();
    let accept = Callback::from(move |text: String| {
        act.emit(Action::Enter(text)).map_err(|why| Rejection {
            why: refusal::action(why),
            // A masked number that is out of range cannot be seen, so it cannot be mended.
            clears: matches!(why, Refusal::Secret(error) if !matches!(error, SecretError::Entry(_))),
        })
    });
    use_entry(
        question(&play.game),
        play.game.link().setup.settings.board,
        accept,
    )
}

pub fn typing(board: Board) -> Typing {
    Typing {
        signed: matches!(board, Board::Numbers(range) if range.min() < 0),
        ..Typing::default()
    }
}

/// The line by the field, with a quiet note if what is typed cannot win.
pub fn remark(play: &Play, entry: &Entry, aside: Message) -> Html {
    let typed = for_the_rules(entry.typed(), play.game.link().setup.settings.board);
    entry.remark(
        typed
            .ok()
            .and_then(|typed| play.game.objection(&typed))
            .map(refusal::objection),
        Some(aside),
    )
}

/// `line` with the way to Custom game beside it: before a round, or once play has stopped. The game
/// of a daily, a challenge or a class is fixed.
pub fn with_more_ways(session: &Session, line: Html) -> Html {
    let is_idle = session.sitting().stopped || session.turns().is_empty();
    html! {
        <div class="with-ways">
            { line }
            if is_idle && session.daily().is_none() && !session.is_in_run() {
                { button("plain", say!("more-ways"), Callback::from(|_| nav::open(Sheet::Custom))) }
            }
        </div>
    }
}

/// The field, Hint and the keypad, for a number.
pub fn number_controls(play: &Play, entry: &Entry, hint_button: Html, aside: Message) -> Html {
    let board = play.game.link().setup.settings.board;
    html! {
        <>
            { with_more_ways(&play.game, remark(play, entry, aside)) }
            <div class="tools">
                { entry.field("field", "guess", say(&play::field_label(board)), typing(board), Html::default()) }
                { hint_button }
            </div>
            { keypad(typing(board).signed, [""; 10], say!("guess"), &entry.submit) }
        </>
    }
}
