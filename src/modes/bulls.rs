use hunch_formats::{Pieces, Setup, Source};
use hunch_rules::{Board, Value};
use hunch_session::{Action, Marking, Phase, Session, Shelf, Shelves};
use hunch_text::reasons::symbols;
use hunch_text::{Message, msg, names, play};
use yew::prelude::*;

use crate::browser::storage::Storage;
use crate::nav;
use crate::play::coaching::use_hint;
use crate::play::code_board::{CodeBoard, code_keypad, waiting_rows};
use crate::play::company;
use crate::play::corner::corner;
use crate::play::daily;
use crate::play::entry_row::entry_row;
use crate::play::example::example;
use crate::play::guessing::{remark, use_session_entry};
use crate::play::note_grid::NoteGrid;
use crate::play::result::{Extras, is_won, result, stopped};
use crate::play::table::{Table, question};
use crate::state::game::Play;
use crate::widgets::padlock::Mood;

/// Set once a code has been guessed in this browser.
const MET_CODES: &str = "hunch.met-codes";

#[derive(PartialEq, Properties)]
pub struct Props {
    pub play: Play,
    /// Stands in place of the usual result.
    #[prop_or_default]
    pub ending: Option<Html>,
}

#[component]
pub fn Bulls(Props { play, ending }: &Props) -> Html {
    let (entry, hint) = (use_session_entry(play), use_hint(play));
    let session = &play.game;
    let fresh = session.turns().is_empty();
    let is_newcomer = use_newcomer(fresh);
    // The last note made, with the number of guesses at the time.
    let tapped = use_state(|| None::<(usize, Marking)>);
    use_effect_with(
        session.daily().filter(|_| !fresh && !session.is_over()),
        |&day| nav::hold_day(day),
    );
    let Setup {
        settings, pieces, ..
    } = session.link().setup;
    let Board::Codes(shape) = settings.board else {
        return Html::default();
    };

    let mut board = CodeBoard::new(shape, pieces, session.turns(), session.notes());
    let mut side = Html::default();
    let controls = match session.phase() {
        Phase::Guessing(round) => {
            let (marker, tap, turns) = (play.clone(), tapped.setter(), round.turns().len());
            let mark = Callback::from(move |marking: Marking| {
                tap.set(Some((turns, marking.clone())));
                marker.offer(Action::Mark(marking));
            });
            let last_tap = tapped
                .as_ref()
                .filter(|tap| tap.0 == turns)
                .map(|tap| &tap.1);
            board.below = html! {
                <>
                    { entry_row(&entry, shape) }
                    if is_newcomer {
                        { example(shape) }
                    } else {
                        { waiting_rows(shape, round.turns().len(), round.guesses_left()) }
                    }
                </>
            };
            (board.mark, board.lit) = (Some(mark.clone()), hint.lit);

            side = html! { <NoteGrid {shape} notes={session.notes().clone()} {mark} /> };
            html! {
                <>
                    <div class="tools">{ remark(play, &entry, aside(session, last_tap, shape.repeats())) }{ hint.button }</div>
                    { code_keypad(shape, session.notes(), say!("guess"), &entry) }
                </>
            }
        }
        Phase::Over(_) if ending.is_some() => ending.clone().unwrap_or_default(),
        Phase::Over(_) => result(
            play,
            Extras {
                shares_first: session.daily().is_some(),
                ..Extras::default()
            },
        ),
        _ => stopped(play, Html::default()),
    };
    if let Some(Value::Code(secret)) = session
        .is_over()
        .then(|| session.round().secret())
        .flatten()
    {
        board.secret = Some(secret);
        // After a longer round, only slivers of them would be left.
        if session.turns().len() <= 4 {
            board.below = waiting_rows(shape, session.turns().len(), None);
        }
    }
    let board = html! { <>{ company::around(play, board.view()) }{ daily::news(play) }</> };
    let tab = match session.link().source {
        Source::Daily(_) => "daily",
        _ if pieces == Pieces::Pegs => "pegs",
        _ => "bulls",
    };
    html! {
        <Table {tab} title={names::screen(session)} layout="codes" question={question(session)}
            prompt={play::prompt(session)} marks={names::marks_in_play(session)} won={is_won(session)} mood={Mood::after(session.round())} {fresh}
            corner={corner(play)} {board} {side} hint={hint.panel} {controls} />
    }
}

/// Whether the player has never guessed a code.
#[hook]
fn use_newcomer(fresh: bool) -> bool {
    *use_memo(fresh, |&fresh| {
        if !fresh {
            Storage.set(Shelf::Browser, MET_CODES, "1");
        }
        fresh && Storage.get(Shelf::Browser, MET_CODES).is_none()
    })
}

/// Nothing else says that played digits can be tapped, or that the marks are not the game's answers.
fn aside(session: &Session, last_tap: Option<&Marking>, repeats: bool) -> Message {
    let notes = session.notes();
    match (last_tap, session.turns().len()) {
        (Some(&Marking::Tile { digit, place }), _) if !notes.all().is_empty() => {
            msg!(
                "own-note",
                digit = symbols::digit(digit),
                mark = names::look(notes.look(digit, place, repeats))
            )
        }
        (_, 1) if notes.all().is_empty() => msg!("tap-to-note", count = session.position().count()),
        _ => play::aside(session),
    }
}
