//! One puzzle on the code board.

use std::rc::Rc;

use hunch_formats::Pieces;
use hunch_protocol::coach::Question;
use hunch_rules::{Board, Value};
use hunch_session::puzzle::{Puzzle, PuzzleAction, PuzzlePhase};
use hunch_session::{Refusal, Shelf, Shelves};
use hunch_text::play::Prompt;
use hunch_text::{Message, msg, refusal};
use yew::prelude::*;

use crate::browser::storage::Storage;
use crate::play::card;
use crate::play::coaching::{self, COACH, hint_button};
use crate::play::code_board::{CodeBoard, code_keypad};
use crate::play::entry_row::entry_row;
use crate::play::lit::Lit;
use crate::play::note_grid::NoteGrid;
use crate::play::onward;
use crate::play::pictures;
use crate::play::steps::Walkthrough;
use crate::play::table::Table;
use crate::state::computer::Computer;
use crate::widgets::field::use_entry;
use crate::widgets::keypad::keep_focus;
use crate::widgets::late::{Need, unavailable};
use crate::widgets::padlock::Mood;

/// What lies over the keypad.
#[derive(Clone, Copy, PartialEq)]
enum Card {
    None,
    Example(u8),
    /// After this many presses of Hint.
    Hint(u32),
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub puzzle: Puzzle,
    pub hints: bool,
    pub act: Callback<PuzzleAction, Result<(), Refusal>>,
    pub title: Message,
    pub prompt: Prompt,
    /// What stands by the keypad until a note is made.
    pub tip: Message,
    /// Whether a level that is new here opens with its example, which covers the tip and the corner.
    #[prop_or_default]
    pub introduces: bool,
    #[prop_or_default]
    pub marks: Vec<Message>,
    #[prop_or_default]
    pub corner: Html,
    /// The result, once no more answers are taken.
    pub ending: Option<Html>,
}

#[component]
pub fn Solving(props: &Props) -> Html {
    let Props {
        puzzle,
        hints,
        act,
        ending,
        ..
    } = props;
    let is_over = ending.is_some();
    let (level, phase, shape) = (puzzle.attempt().level, puzzle.phase(), puzzle.shape());
    // A step has had its lesson.
    let is_new = use_is_new_level(level.filter(|_| props.introduces)) && !onward::is_from_a_step();
    let card = use_state(|| level.filter(|_| is_new).map_or(Card::None, Card::Example));
    let lit = use_state(Rc::<Lit>::default);
    let (setter, lighter) = (card.setter(), lit.setter());
    let open = Callback::from(move |card: Card| setter.set(card));
    let (close, light) = (
        open.reform(|()| Card::None),
        Callback::from(move |lit| lighter.set(Rc::new(lit))),
    );
    let (answer, answered, actor) = (act.clone(), close.clone(), act.clone());
    let offer = Callback::from(move |action| actor.emit(action).unwrap_or(()));
    let won = matches!(phase, PuzzlePhase::Solved(_));
    let accept = Callback::from(move |text| {
        let outcome = answer.emit(PuzzleAction::Enter(text));
        outcome
            .map(|()| answered.emit(()))
            .map_err(|why| refusal::action(why).into())
    });
    let entry = use_entry(is_over.into(), Board::Codes(puzzle.shape()), accept);

    let (turns, notes, mark) = (
        puzzle.turns(),
        puzzle.notes(),
        offer.reform(PuzzleAction::Mark),
    );
    let presses = if let Card::Hint(presses) = *card {
        presses
    } else {
        0
    };
    let question = Question::of_clues(shape, turns.clone());
    let shown = offer.reform(|()| PuzzleAction::Hinted);
    let walk = Walkthrough {
        question,
        notes: notes.clone(),
        presses,
        mark: mark.clone(),
        light,
        close: close.clone(),
        shown,
    };

    let extra = match *card {
        Card::Example(level) if !is_over => Some(card::card(
            say!("puzzle-example-title", level = level),
            pictures::puzzle_example(level),
            &close,
        )),
        _ => None,
    };
    let need = if presses == 0 {
        Need::Unasked
    } else {
        Need::Asked(presses)
    };
    let hint = html! {
        <>
            if *hints && !is_over { { COACH.view(coaching::View::Steps(walk), need) } }
            { extra }
        </>
    };
    let mut board = CodeBoard::new(shape, Pieces::Digits, &turns, &notes);
    board.is_solved = won;
    board.lit = match (*card, phase) {
        (Card::Hint(_), _) => Some((*lit).clone()),
        (_, PuzzlePhase::Broke { row, .. }) => Some(Rc::new(Lit {
            rows: vec![row],
            ..Lit::default()
        })),
        _ => None,
    };
    let (mut corner, mut side) = Default::default();
    let controls = if let Some(ending) = ending {
        board.secret = won.then(|| puzzle.code());
        ending.clone()
    } else {
        (board.below, board.mark) = (entry_row(&entry, shape), Some(mark.clone()));
        corner = props.corner.clone();
        let typed = Board::Codes(shape).read(entry.typed()).ok();
        let tried = typed.filter(|_| typed == puzzle.attempt().answer.map(Value::Code));
        side = html! { <NoteGrid {shape} notes={notes.clone()} {mark} /> };
        html! {
            <>
                <div class="tools" onmousedown={keep_focus}>
                    if let Some(level) = level {
                        <button type="button" class="plain" onclick={open.reform(move |_| Card::Example(level))}>{ say!("puzzle-example") }</button>
                    }
                    if *hints { { hint_button(false, open.reform(move |_| Card::Hint(presses + 1))) } }
                </div>
                { entry.remark(tried.map(|code| msg!("already-tried", guess = code)), notes.all().is_empty().then(|| props.tip.clone())) }
                { code_keypad(shape, &notes, say!("puzzle-answer"), &entry) }
            </>
        }
    };
    let mood = match phase {
        PuzzlePhase::Broke { .. } => Mood::Sorry,
        _ => Mood::Keeping,
    };
    let mut marks = props.marks.clone();
    marks.extend(puzzle.attempt().hinted.then(|| msg!("mark-hinted")));
    html! {
        <Table tab="puzzle" title={props.title.clone()} layout="codes" question={u32::from(is_over)} prompt={props.prompt.clone()}
            {marks} {won} {mood} {corner} board={board.view()} {side} {hint} {controls} />
    }
}

/// Whether this is the first puzzle of `level` that this browser shows.
#[hook]
fn use_is_new_level(level: Option<u8>) -> bool {
    *use_memo(level, |level| {
        level.is_some_and(|level| {
            let key = format!("hunch.met-level.{level}");
            let is_new = [Shelf::Page, Shelf::Browser]
                .iter()
                .all(|&shelf| Storage.get(shelf, &key).is_none());
            Storage.set(Shelf::Page, &key, "1");
            Storage.set(Shelf::Browser, &key, "1");
            is_new
        })
    })
}

/// Stands in place of a puzzle that the coach has yet to deal.
pub fn dealing(computer: Computer) -> Html {
    match computer.stuck {
        Some(again) => unavailable(again),
        None => html! { <p class="late quiet">{ say!("loading") }</p> },
    }
}
