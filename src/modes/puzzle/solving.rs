//! One puzzle on the code board.

use std::rc::Rc;

use hunch_formats::{Pieces, PuzzleLink, PuzzleSource};
use hunch_protocol::coach::Question;
use hunch_rules::Board;
use hunch_session::path::Idea;
use hunch_session::puzzle::{Puzzle, PuzzleAction, PuzzlePhase};
use hunch_session::{Refusal, Shelf, Shelves};
use hunch_text::{clues, msg, refusal};
use web_sys::HtmlSelectElement;
use yew::prelude::*;

use super::solved::Solved;
use crate::browser::storage::Storage;
use crate::nav;
use crate::play::card;
use crate::play::coaching::{self, COACH, hint_button};
use crate::play::code_board::{CodeBoard, code_keypad};
use crate::play::entry_row::entry_row;
use crate::play::lit::Lit;
use crate::play::note_grid::NoteGrid;
use crate::play::pictures;
use crate::play::steps::Walkthrough;
use crate::play::table::Table;
use crate::widgets::field::use_entry;
use crate::widgets::keypad::keep_focus;
use crate::widgets::late::Need;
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
}

#[component]
pub fn Solving(Props { puzzle, hints, act }: &Props) -> Html {
    let (level, phase, shape) = (puzzle.attempt().level, puzzle.phase(), puzzle.shape());
    let is_new = use_is_new_level(level);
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
    let entry = use_entry(won.into(), Board::Codes(puzzle.shape()), accept);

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
        notes: notes.all().to_vec(),
        presses,
        mark: mark.clone(),
        light,
        close: close.clone(),
        shown,
    };

    let extra = match *card {
        Card::Example(level) => Some(card::card(
            say!("puzzle-example-title", level = level),
            pictures::idea(Idea::Technique(level)),
            &close,
        )),
        Card::None | Card::Hint(_) => None,
    };
    let need = if presses == 0 {
        Need::Unasked
    } else {
        Need::Asked(presses)
    };
    let hint = html! {
        <>
            if *hints && !won { { COACH.view(coaching::View::Steps(walk), need) } }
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
    let controls = if let PuzzlePhase::Solved(code) = phase {
        board.secret = Some(code);
        html! { <Solved id={hunch_formats::clues::write(&puzzle.attempt().clues)} {code} {level} {hints} next={offer.reform(|_| PuzzleAction::Next)} /> }
    } else {
        (board.below, board.mark) = (entry_row(&entry, shape), Some(mark.clone()));
        corner = levels(level, *hints);
        side = html! { <NoteGrid {shape} notes={notes.clone()} {mark} /> };
        html! {
            <>
                <div class="tools" onmousedown={keep_focus}>
                    if let Some(level) = level {
                        <button type="button" class="plain" onclick={open.reform(move |_| Card::Example(level))}>{ say!("puzzle-example") }</button>
                    }
                    if *hints { { hint_button(false, open.reform(move |_| Card::Hint(presses + 1))) } }
                </div>
                { entry.remark(None, notes.all().is_empty().then(|| msg!("puzzle-tap"))) }
                { code_keypad(shape, &notes, say!("puzzle-answer"), &entry) }
            </>
        }
    };
    let mood = match phase {
        PuzzlePhase::Broke { .. } => Mood::Sorry,
        _ => Mood::Keeping,
    };
    let marks = Vec::from_iter(puzzle.attempt().hinted.then(|| msg!("mark-hinted")));
    html! {
        <Table tab="puzzle" title={msg!("game-puzzles")} layout="codes" question={u32::from(won)} prompt={clues::puzzle_prompt(puzzle)}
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

fn levels(current: Option<u8>, hints: bool) -> Html {
    let onchange = move |event: Event| {
        if let Ok(level) = event
            .target_unchecked_into::<HtmlSelectElement>()
            .value()
            .parse()
        {
            let source = PuzzleSource::Level(level);
            nav::go(&PuzzleLink { source, hints }.query());
        }
    };
    html! {
        <select name="level" aria-label={words!("puzzle-level")} {onchange}>
                if current.is_none() {
                    <option selected=true>{ words!("puzzle-level-shared") }</option>
                }
                for level in 1..=PuzzleLink::TOP_LEVEL {
                    <option value={level.to_string()} selected={current == Some(level)}>{ words!("puzzle-level-number", level = level) }</option>
                }
            </select>
    }
}
