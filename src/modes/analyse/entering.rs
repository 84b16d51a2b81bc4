//! The table: a guess is entered, then its answer is tapped. A row that waits comes first.

use std::rc::Rc;

use hunch_formats::Pieces;
use hunch_formats::clues::Clue;
use hunch_protocol::analysis::Analysis;
use hunch_rules::entry::{self, EntryError};
use hunch_rules::{Answer, Board, Code, SecretError, Shape, Turn, Value};
use hunch_session::Notes;
use hunch_session::analysis::{Edit, Fault, Wait, Worksheet};
use hunch_text::play::Prompt;
use hunch_text::{clues, msg, names, refusal};
use yew::prelude::*;

use super::question::Question;
use super::{findings, rows, settings};
use crate::browser::words::words_in;
use crate::browser::{dom, keys};
use crate::play::code_board::code_keypad;
use crate::play::counts::Counts;
use crate::play::entry_row::entry_row;
use crate::play::table::Table;
use crate::widgets::button::button;
use crate::widgets::field::use_entry;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub sheet: Rc<Worksheet>,
    pub edit: Callback<Edit>,
    pub found: Option<Analysis>,
}

/// What the controls ask for.
#[derive(Clone, Copy, PartialEq)]
enum Step {
    Question,
    NewGuess,
    Guess(usize),
    Answer(usize, Code),
}

impl Step {
    fn of_row(sheet: &Worksheet, at: usize) -> Self {
        let guess = sheet.guess(&sheet.rows[at]);
        guess.map_or(Self::Guess(at), |guess| Self::Answer(at, guess))
    }

    fn row(self) -> Option<usize> {
        match self {
            Self::Guess(at) | Self::Answer(at, _) => Some(at),
            Self::Question | Self::NewGuess => None,
        }
    }
}

#[component]
pub fn Entering(Props { sheet, edit, found }: &Props) -> Html {
    // A row that the player has tapped is open until the rows change.
    let tapped = use_state(|| None);
    let is_current = |(rows, _): &&(Vec<_>, Step)| *rows == sheet.rows;
    let opened = tapped.as_ref().filter(is_current).map(|tapped| tapped.1);
    let (rows, given, pieces) = (sheet.rows.clone(), sheet.given(), sheet.game.pieces());
    let open =
        Callback::from(move |step: Option<Step>| tapped.set(step.map(|it| (rows.clone(), it))));
    let step = opened.unwrap_or(match given {
        Err(Wait::Question) => Step::Question,
        Err(Wait::Rows(first, _)) => Step::of_row(sheet, first),
        _ => Step::NewGuess,
    });
    let (editor, close) = (edit.clone(), open.reform(|()| None));
    let closer = close.clone();
    let edit = Callback::from(move |edit| {
        keys::hold();
        closer.emit(());
        editor.emit(edit);
    });
    let (shape, row) = (sheet.board(step.row()), step.row());
    let question = match step {
        Step::Question => 0,
        Step::NewGuess => 1 + 4 * (sheet.rows.len() as u32 + 128 * pieces as u32),
        Step::Guess(at) => 2 + 4 * at as u32,
        Step::Answer(at, _) => 3 + 4 * at as u32,
    };
    let (accepter, is_free) = (edit.clone(), sheet.length(row).is_none());
    let accept = Callback::from(move |text: String| {
        let guess =
            read(&text, shape, is_free).map_err(|it| refusal::secret(SecretError::Entry(it)))?;
        accepter.emit(row.map_or(Edit::Add(guess), |at| Edit::Guess(at, guess)));
        Ok(())
    });
    keys::use_catching_up();
    let entry = use_entry(question, Board::Codes(shape), accept);
    use_effect_with(question, |_| dom::reveal_soon(".analyse [data-open]"));

    let fault = row.and_then(|at| sheet.clue(&sheet.rows[at]).err());
    let row_buttons = html! {
        if let Some(at) = row {
            <div class="buttons">
                if let Step::Answer(..) = step {
                    { button("plain", say!("analyse-change-guess"), open.reform(move |_| Some(Step::Guess(at)))) }
                } else if let Some(Fault::Stranger(colour)) = &fault {
                    { settings::add_colour(sheet, colour, &edit) }
                }
                { button("plain", say!("analyse-remove"), edit.reform(move |_| Edit::Remove(at))) }
                if opened.is_some() { { button("plain", say!("analyse-keep"), close.reform(drop)) } }
            </div>
        }
    };
    let about_row = row.map(|at| rows::about(&sheet.rows[at], fault.as_ref()));
    let controls = match step {
        Step::Question => {
            html! { <Question key={String::from_iter(sheet.asked().iter().map(|it| &*it.1.label))} sheet={sheet.clone()} edit={edit.clone()} /> }
        }
        Step::Answer(at, guess) => {
            html! { <>{ about_row }{ answers(at, guess, pieces, &edit) }{ row_buttons }</> }
        }
        Step::NewGuess | Step::Guess(_) => {
            let aside = (row.is_none() && !sheet.rows.is_empty()).then(|| msg!("analyse-tap-row"));
            html! {
                <>
                    { about_row }
                    if sheet.rows.is_empty() { { settings::pieces(pieces, &edit) } }
                    { entry.remark(None, aside) }
                    { code_keypad(shape, &Notes::default(), say!("analyse-enter"), &entry) }
                    { row_buttons }
                </>
            }
        }
    };
    let waiting = match given {
        Err(Wait::Rows(_, count)) if sheet.pasted.is_some() && opened.is_none() => {
            Some(msg!("analyse-wait-rows", count = count))
        }
        _ => None,
    };
    let (line, meter) = match (step, &given) {
        (Step::Guess(at), _) => (msg!("analyse-what-guess", row = at + 1), waiting),
        (Step::Answer(_, guess), _) => (msg!("analyse-what-answer", guess = guess), waiting),
        (_, Err(wait)) => clues::wait(sheet, wait),
        (_, Ok(given)) => findings::summary(given, found.as_ref()),
    };
    let cited = match found {
        Some(Analysis::Conflict(rows)) => &rows[..],
        _ => &[],
    };
    let below = matches!(step, Step::NewGuess | Step::Guess(_)).then(|| entry_row(&entry, shape));
    let tapped_sheet = sheet.clone();
    let tap = open.reform(move |at| Some(Step::of_row(&tapped_sheet, at)));
    let board = rows::board(sheet, shape, row, cited, &tap, below);
    let prompt = Prompt {
        lead: None,
        say: line,
        meter,
    };
    html! { <Table tab="analyse" title={msg!("analyse-title")} layout="codes" fresh=true {question} {prompt} {board} {controls} /> }
}

/// The first guess sets the length, so it `is_free` to have any.
fn read(text: &str, shape: Shape, is_free: bool) -> Result<Code, EntryError> {
    entry::code(text, shape.length()).or_else(|error| {
        let mut lengths = Shape::LENGTHS.filter(|_| is_free);
        (lengths.find_map(|length| entry::code(text, length).ok())).ok_or(error)
    })
}

fn answers(at: usize, guess: Code, pieces: Pieces, edit: &Callback<Edit>) -> Html {
    let places = guess.length();
    let scores = (0..=places).flat_map(|bulls| (0..=places - bulls).map(move |cows| (bulls, cows)));
    let possible = scores.filter(|&score| score != (places - 1, 1));
    let possible = possible.map(|(bulls, cows)| Clue { guess, bulls, cows }.turn());
    let choose = edit.reform(move |answer: Answer| {
        let score = names::score(Turn {
            guess: Value::Code(guess),
            answer,
        });
        Edit::Answer(at, score.unwrap_or_default().into())
    });
    html! {
        <div class="answers stack tight" role="group" aria-label={words_in(pieces, &msg!("hide-your-answer"))} tabindex="-1" data-start="">
            <Counts key={at} possible={Rc::new(Vec::from_iter(possible))} {places} {choose} />
        </div>
    }
}
