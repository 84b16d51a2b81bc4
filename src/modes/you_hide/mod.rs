//! The player hides a number or a code, and the computer guesses.

mod answers;
mod computer;
mod slip;

use hunch_rules::{Answer, Board, Value};
use hunch_session::{Action, Phase, Slot};
use hunch_text::{Message, hosting, msg, names, play};
use yew::prelude::*;

use crate::browser::dom;
use crate::play::code_board::CodeBoard;
use crate::play::guessing::{remark, typing, use_session_entry};
use crate::play::number_board::number_board;
use crate::play::result::{Extras, is_won, result, stopped};
use crate::play::table::{Table, question};
use crate::play::tiles::open_tiles;
use crate::state::session::{Play, use_session};
use crate::widgets::button::{button, key_button};
use crate::widgets::field::{Entry, Typing};
use crate::widgets::late::Need;

use answers::Answers;
use computer::use_computer;
pub use slip::SLIP_FINDER;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub slot: Slot,
}

#[component]
pub fn YouHide(Props { slot }: &Props) -> Html {
    let play = use_session(slot);
    let (entry, caveat) = (use_session_entry(&play), use_computer(&play));
    // The turn whose answer is being changed.
    let changing = use_state(|| None::<usize>);
    let session = &play.session;
    let changed = changing.filter(|&index| index < session.turns().len() && !session.is_over());
    let setter = changing.setter();
    let change = Callback::from(move |index: Option<usize>| setter.set(index));

    let controls = match (session.phase(), changed) {
        (Phase::Stopped(_), _) => stopped(&play, Html::default()),
        (Phase::Over(_), _) => {
            let take_back = button(
                "plain",
                say!("hide-take-back"),
                play.on_click(Action::TakeBack),
            );
            let actions = if session.can_take_back() {
                take_back
            } else {
                Html::default()
            };
            result(
                &play,
                Extras {
                    actions,
                    ..Extras::default()
                },
            )
        }
        (_, Some(index)) => changing_controls(&play, index, &change),
        (Phase::Contradicted(_), _) => {
            SLIP_FINDER.view((play.clone(), change.reform(Some)), Need::Asked(1))
        }
        _ => answering_controls(&play, &entry, caveat),
    };
    let corner = match session.is_over() {
        true => Html::default(),
        false => {
            html! { <div class="corner">{ button("plain", say!("hide-end"), play.on_click(Action::GiveUp)) }</div> }
        }
    };
    let (layout, board) = board(&play, &change);
    // Changing an answer is a question of its own.
    let question = question(session) ^ u32::from(changed.is_some()) << 31;
    html! {
        <Table tab={slot.link().setup.mode.word()} title={names::screen(session)} {layout} {question}
            prompt={hosting::prompt(session)} marks={names::marks_in_play(session)} won={is_won(session)} fresh={session.turns().is_empty()}
            {corner} {board} {controls} />
    }
}

fn board(play: &Play, change: &Callback<Option<usize>>) -> (&'static str, Html) {
    let session = play.session.clone();
    let change = change.clone();
    let extra = (!session.is_over()).then(|| {
        Callback::from(move |index: usize| {
            let name = words!("hide-change-answer-to", guess = session.turns()[index].guess);
            html! { <button type="button" class="change" aria-label={name.clone()} title={name} onclick={change.reform(move |_| Some(index))} /> }
        })
    });
    let session = &play.session;
    let Board::Codes(shape) = session.link().setup.settings.board else {
        return ("numbers", number_board(session, extra));
    };
    let mut board = CodeBoard {
        extra,
        ..CodeBoard::new(shape, session.turns(), session.notes())
    };
    match (session.phase(), session.position().middle()) {
        (Phase::Answering(_, Value::Code(code)), _) => {
            board.below = html! { <div class="asked">{ open_tiles(shape.length(), &Vec::from_iter(code.digits())) }</div> };
        }
        (Phase::Over(_), Some(Value::Code(secret))) if is_won(session) => {
            board.secret = Some(secret)
        }
        _ => {}
    }
    ("codes", board.view())
}

fn answering_controls(play: &Play, entry: &Entry, caveat: Option<Message>) -> Html {
    let (session, answerer) = (&play.session, play.clone());
    let choose = Callback::from(move |answer: Answer| {
        // The buttons go while the computer thinks, and must not take the focus with them.
        dom::focus(".answers");
        answerer.offer(Action::Answer(answer));
    });
    let guess = session.round().and_then(|round| round.waiting());
    let typing = Typing {
        unaided: true,
        ..typing(session.link().setup.settings.board)
    };
    html! {
        <>
            { remark(play, entry, caveat.or_else(|| hosting::halving(session)).unwrap_or_else(|| play::aside(session))) }
            <Answers play={play.clone()} {guess} label={msg!("hide-your-answer")} {choose} />
            <div class="tools own-guess">
                { entry.field("field", "guess", say!("hide-own-guess"), typing, Html::default()) }
                { key_button("", "Enter", say!("hide-ask"), entry.submit.reform(drop)) }
            </div>
        </>
    }
}

fn changing_controls(play: &Play, index: usize, change: &Callback<Option<usize>>) -> Html {
    let (corrector, done, turns) = (play.clone(), change.clone(), play.session.turns());
    let choose = Callback::from(move |answer: Answer| {
        corrector.offer(Action::Correct(index, answer));
        done.emit(None);
    });
    let label = msg!("hide-right-answer", guess = turns[index].guess);
    html! {
        <div class="changing">
            <Answers play={play.clone()} guess={turns[index].guess} {label} {choose} />
            if index + 1 < turns.len() {
                <p class="quiet">{ say!("hide-later-guesses-go") }</p>
            }
            { button("plain", say!("hide-keep-answer"), change.reform(|_| None)) }
        </div>
    }
}
