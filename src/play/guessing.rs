//! The controls of a round in which the player guesses.

use hunch_rules::Board;
use hunch_session::Action;
use hunch_text::{Message, play, refusal};
use yew::prelude::*;

use super::table::question;
use crate::browser::words::say;
use crate::state::game::Play;
use crate::widgets::field::{Entry, Typing, for_the_rules, use_entry};
use crate::widgets::keypad::keypad;

/// The field whose text goes to the session.
#[hook]
pub fn use_session_entry(play: &Play) -> Entry {
    let act = play.act.clone();
    let accept = Callback::from(move |text: String| {
        act.emit(Action::Enter(text))
            .map_err(|why| refusal::action(why).into())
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
pub fn remark(play: &Play, entry: &Entry, aside: impl Into<Option<Message>>) -> Html {
    let typed = for_the_rules(
        entry.typed(),
        play.game.link().setup.settings.board,
        entry.pieces,
    );
    entry.remark(
        typed
            .ok()
            .and_then(|typed| play.game.objection(&typed))
            .map(refusal::objection),
        aside.into(),
    )
}

/// The field, Hint and the keypad, for a number.
pub fn number_controls(play: &Play, entry: &Entry, hint_button: Html, aside: Message) -> Html {
    let board = play.game.link().setup.settings.board;
    number_entry(board, entry, hint_button, remark(play, entry, aside))
}

/// The same for a game that has its own `remark`.
pub fn number_entry(board: Board, entry: &Entry, hint_button: Html, remark: Html) -> Html {
    html! {
        <>
            <div class="tools">
                { entry.field("field", "guess", say(&play::field_label(board)), typing(board), Html::default()) }
                { hint_button }
            </div>
            { remark }
            { keypad(typing(board).signed, [""; 10], say!("guess"), &entry.submit) }
        </>
    }
}
