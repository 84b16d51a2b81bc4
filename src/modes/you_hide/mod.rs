//! The player hides a number or a code, and the computer guesses.

mod answers;

mod slip;

use hunch_formats::Pieces;
use hunch_rules::{Answer, Board, Status, Value};
use hunch_session::you_hide::{HideAction, YouHide};
use hunch_session::{Grant, Phase, Series, Slot};
use hunch_text::{Message, hosting, msg, names};
use yew::prelude::*;

use crate::browser::dom;
use crate::browser::words::words_in;
use crate::play::code_board::{CodeBoard, waiting_rows};
use crate::play::corner::corner;
use crate::play::guessing::{remark, typing, use_session_entry};
use crate::play::lit::Lit;
use crate::play::number_board::number_board;
use crate::play::pictures;
use crate::play::result::{Extras, is_won, result, stopped};
use crate::play::table::{Table, question};
use crate::play::tiles::{bare_row, code_tiles};
use crate::state::computer::{Caveat, use_computer};
use crate::state::game::{Play, use_game};
use crate::widgets::button::{button, key_button};
use crate::widgets::field::{Entry, Typing};
use crate::widgets::padlock::Mood;

use answers::Answers;
use slip::SlipFinder;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub series: Series,
}

#[component]
pub fn YouHideGame(Props { series }: &Props) -> Html {
    let hiding = use_game(&Slot::<YouHide>::new(series.clone()));
    let play = hiding.inner(&hiding.game.session, HideAction::Play);
    let (entry, computer) = (use_session_entry(&play), use_computer(&hiding));
    let (session, number) = (&play.game, play.game.number());
    // The player may have put another guess in the computer's place.
    let waiting = session.round().waiting();
    let caveat = computer
        .caveat
        .filter(|(guess, _)| Some(guess) == waiting.map(Grant::Guess).as_ref());
    let caveat = caveat.map(|(_, caveat)| match caveat {
        Caveat::Estimate => msg!("hide-estimate"),
        Caveat::StandIn => msg!("hide-without-coach"),
    });
    // The round, and the turn in it whose answer is being changed.
    let changing = use_state(|| None::<(u32, usize)>);
    let changed =
        changing.filter(|&(round, index)| round == number && index < session.turns().len());
    let changed = changed
        .filter(|_| !session.is_over())
        .map(|(_, index)| index);
    let change = Callback::from(move |index: Option<usize>| {
        changing.set(index.map(|index| (number, index)))
    });
    let is_contradicted = session.round().status() == Status::Contradicted;
    // This goes through a great many secrets at six places.
    let conflict = use_memo(
        (session.turns().to_vec(), is_contradicted),
        |(turns, is_so)| match is_so {
            true => series.link.setup.settings.board.conflict(turns),
            false => Vec::new(),
        },
    );
    let slip_finder = || html! { <SlipFinder play={hiding.clone()} conflict={conflict.to_vec()} change={change.reform(Some)} /> };

    let controls = match (session.phase(), changed) {
        (Phase::Stopped(_), _) => stopped(&play, Html::default()),
        (Phase::Over(round), _) => {
            let headline = html! { if round.status() == Status::Lost { { slip_finder() } } };
            let actions = html! {
                <>
                    if hiding.game.can_take_back() {
                        { button("plain", say!("hide-take-back"), hiding.on_click(HideAction::TakeBack)) }
                    }
                </>
            };
            result(
                &play,
                Extras {
                    headline,
                    actions,
                    ..Extras::default()
                },
            )
        }
        (_, Some(index)) => changing_controls(&hiding, index, &change),
        _ if is_contradicted => slip_finder(),
        _ => answering_controls(&hiding, &entry, caveat),
    };
    let (layout, board) = board(
        &play,
        &change,
        changed.map_or(conflict.to_vec(), |index| vec![index]),
    );
    let mood = if is_contradicted {
        Mood::Caught
    } else {
        Mood::Keeping
    };
    let mut prompt = hosting::prompt(session);
    if let Some(index) = changed {
        prompt.say = msg!("hide-right-answer", guess = session.turns()[index].guess);
    }
    // Changing an answer is a question of its own.
    let question =
        (question(session) + u32::from(is_contradicted)) ^ u32::from(changed.is_some()) << 31;
    html! {
        <Table tab={series.link.setup.mode.word()} title={names::screen(session)} {layout} {question}
            {prompt} {mood} marks={names::marks_in_play(session)} won={is_won(session)} fresh={session.turns().is_empty()}
            corner={corner(&play)} {board} {controls} />
    }
}

/// `rows` are lit: the one whose answer is being changed, or those that conflict.
fn board(play: &Play, change: &Callback<Option<usize>>, rows: Vec<usize>) -> (&'static str, Html) {
    let session = play.game.clone();
    let change = change.clone();
    let extra = (!session.is_over()).then(|| {
        Callback::from(move |index: usize| {
            let name = words_in(session.link().setup.pieces, &msg!("hide-change-answer-to", guess = session.turns()[index].guess));
            html! { <button type="button" class="change" aria-label={name.clone()} title={name} onclick={change.reform(move |_| Some(index))} /> }
        })
    });
    let session = &play.game;
    let Board::Codes(shape) = session.link().setup.settings.board else {
        return ("numbers", number_board(session, extra));
    };
    let pieces = session.link().setup.pieces;
    let mut board = CodeBoard {
        extra,
        lit: Some(
            Lit {
                rows,
                ..Lit::default()
            }
            .into(),
        ),
        ..CodeBoard::new(shape, pieces, session.turns(), session.notes())
    };
    match (session.round().waiting(), session.position().middle()) {
        (Some(Value::Code(code)), _) => {
            board.below = html! {
                <>
                    { bare_row("row bare", code_tiles("asked", code, pieces)) }
                    { waiting_rows(shape, session.turns().len(), session.round().guesses_left()) }
                    if pieces == Pieces::Pegs && session.turns().is_empty() {
                        <p class="footnote colours caption">{ pictures::pegs(&Vec::from_iter(0..shape.digits())) }</p>
                    }
                </>
            };
        }
        (_, Some(Value::Code(secret))) if is_won(session) => board.secret = Some(secret),
        _ => {}
    }
    ("codes", board.view())
}

fn answering_controls(hiding: &Play<YouHide>, entry: &Entry, caveat: Option<Message>) -> Html {
    let (session, answerer) = (&hiding.game.session, hiding.clone());
    let play = &hiding.inner(session, HideAction::Play);
    let choose = Callback::from(move |answer: Answer| {
        // The buttons go while the computer thinks, and must not take the focus with them.
        dom::focus(".answers");
        answerer.offer(HideAction::Answer(answer));
    });
    let guess = session.round().waiting();
    let aside = caveat.or_else(|| hosting::halving(session));
    let typing = Typing {
        unaided: true,
        ..typing(session.link().setup.settings.board)
    };
    html! {
        <>
            <div class="tools">
                { entry.field("field", "guess", say!("hide-own-guess"), typing, Html::default()) }
                { key_button("", "Enter", say!("hide-ask"), entry.submit.reform(drop)) }
            </div>
            <div class="why-asked">{ remark(play, entry, aside) }</div>
            <Answers session={session.clone()} {guess} label={msg!("hide-your-answer")} {choose} />
        </>
    }
}

fn changing_controls(play: &Play<YouHide>, index: usize, change: &Callback<Option<usize>>) -> Html {
    let (corrector, done, turns) = (play.clone(), change.clone(), play.game.session.turns());
    let choose = Callback::from(move |answer: Answer| {
        corrector.offer(HideAction::Correct(index, answer));
        done.emit(None);
    });
    let label = msg!("hide-right-answer", guess = turns[index].guess);
    html! {
        <>
            <div class="tools buttons">{ button("", say!("hide-keep-answer"), change.reform(|_| None)) }</div>
            <p class="remark">if index + 1 < turns.len() { { say!("hide-later-guesses-go") } }</p>
            <Answers session={play.game.session.clone()} guess={turns[index].guess} {label} {choose} />
        </>
    }
}
