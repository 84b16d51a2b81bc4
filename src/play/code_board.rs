//! The board of any game with codes: the rows played, the row being typed, and the rows to come.

use std::ops::Range;
use std::rc::Rc;

use hunch_formats::Pieces;
use hunch_rules::{Board, Code, Shape, Turn, Value};
use hunch_session::reveal::revealed;
use hunch_session::{Look, Marking, Notes};
use yew::prelude::*;

use super::history::History;
use super::lit::Lit;
use super::palette;
use super::tiles::{Row, Supposition, alike, bare_row, code_tiles, holes, legend, look_class};
use crate::browser::dom;
use crate::browser::pieces::pegs_flag;
use crate::widgets::field::Entry;
use crate::widgets::keypad::{keep_focus, keypad};

/// More waiting rows than this would be too flat to see.
const MOST_WAITING: usize = 11;
/// Without a budget, waiting rows fade out after this many rows in all.
const ENDLESS_ROWS: usize = 8;
/// The rows are sized for the board to hold at least and at most so many. Any more scroll.
const ROWS_IN_VIEW: (usize, usize) = (6, 8);

pub struct CodeBoard<'a> {
    pub shape: Shape,
    pub pieces: Pieces,
    pub turns: &'a [Turn],
    pub notes: &'a Notes,
    /// Once the round is over: every played digit then shows what it was.
    pub secret: Option<Code>,
    /// While a hint is open, what it rests on.
    pub lit: Option<Rc<Lit>>,
    /// Takes a tap on a played digit.
    pub mark: Option<Callback<Marking>>,
    /// Drawn into each row, given its index.
    pub extra: Option<Callback<usize, Html>>,
    /// What stands under the rows played: the entry, and the waiting rows.
    pub below: Html,
    /// Whether the player worked the secret out without playing it, as in a puzzle.
    pub is_solved: bool,
}

impl<'a> CodeBoard<'a> {
    /// A board that is only looked at.
    pub fn new(shape: Shape, pieces: Pieces, turns: &'a [Turn], notes: &'a Notes) -> Self {
        Self {
            shape,
            pieces,
            turns,
            notes,
            secret: None,
            lit: None,
            mark: None,
            extra: None,
            below: Html::default(),
            is_solved: false,
        }
    }

    pub fn view(self) -> Html {
        let Self {
            shape,
            pieces,
            secret,
            lit,
            mark,
            extra,
            ..
        } = self;
        let (turns, notes) = (self.turns.to_vec(), self.notes.clone());
        let is_citing = lit.as_ref().is_some_and(|lit| !lit.rows.is_empty());
        let in_view = (turns.len() + 1).clamp(ROWS_IN_VIEW.0, ROWS_IN_VIEW.1);
        let last = turns.last().map(|turn| turn.guess);
        let is_repeat_scored =
            matches!(last, Some(Value::Code(code)) if code.repeats_a_digit() && !shape.repeats());
        let pencil =
            |lit: &Rc<Lit>| notes.after(Marking::Write(lit.pencilled.clone()), Board::Codes(shape));
        let pencilled = lit.as_ref().and_then(pencil);
        let row = move |index: usize| {
            let turn = turns[index];
            let tiles: Vec<(u8, u8)> = match turn.guess {
                Value::Code(code) => (0..).zip(code.digits()).collect(),
                Value::Number(_) => Vec::new(),
            };
            let cited = lit.as_ref().filter(|lit| lit.rows.contains(&index));
            let notes = cited.and(pencilled.as_ref()).unwrap_or(&notes);
            let noted = |&(place, digit): &(u8, u8)| notes.look(digit, place, shape.repeats());
            let looks: Vec<Look> = match (secret, turn.guess) {
                (Some(secret), Value::Code(guess)) => revealed(shape, guess, secret),
                _ => tiles.iter().map(noted).collect(),
            };
            let supposition = cited
                .map(|lit| supposition(lit, index, &tiles))
                .unwrap_or_default();
            let places = |lit: &Rc<Lit>| {
                lit.tiles
                    .iter()
                    .filter(|tile| tile.0 == index)
                    .map(|tile| tile.1)
                    .collect()
            };
            let lit: Option<Vec<u8>> = cited.map(places);
            let extra = extra
                .as_ref()
                .map(|extra| extra.emit(index))
                .unwrap_or_default();
            html! { <Row key={index} number={index + 1} {turn} {looks} {lit} {supposition} {extra} /> }
        };
        let rows = Callback::from(move |shown: Range<usize>| shown.map(&row).collect::<Html>());
        let markable = mark.as_ref().map(|_| "");
        let onclick = move |event: MouseEvent| {
            let tile =
                dom::number_at(&event, "data-digit").zip(dom::number_at(&event, "data-place"));
            if let (Some(mark), Some((digit, place)), Some(_)) =
                (&mark, tile, dom::around(&event, ".history"))
            {
                mark.emit(Marking::Tile {
                    digit: digit as u8,
                    place: place as u8,
                });
            }
        };
        let onmousedown = |event: MouseEvent| {
            if dom::around(&event, "[data-digit]").is_some() {
                keep_focus(event);
            }
        };
        let is_found = secret.is_some() && last == secret.map(Value::Code);
        let mut hidden = (0..shape.length()).map(|place| secret.map(|code| code.digit(place)));
        html! {
            <div class="codes" data-places={shape.length().to_string()} data-pegs={pegs_flag(pieces)} data-markable={markable}
                data-citing={is_citing.then_some("")} data-rows={in_view.to_string()} data-revealed={secret.map(|_| "")} {onclick} {onmousedown}>
                { legend() }
                if pieces == Pieces::Pegs {
                    { bare_row("row cover", alike("asked", &mut hidden, pieces)) }
                }
                <History turns={self.turns.to_vec()} {rows} />
                if let Some(secret) = secret.filter(|_| !is_found && pieces == Pieces::Digits) {
                    { bare_row("row bare", code_tiles(if self.is_solved { "here" } else { "asked" }, secret, pieces)) }
                }
                { self.below }
                if is_repeat_scored && !is_citing {
                    <p class="footnote caption">{ say!("repeat-scoring") }</p>
                }
            </div>
        }
    }
}

/// The part in `lit` of the row at `index`, whose `tiles` are each a place and a digit.
fn supposition(lit: &Lit, index: usize, tiles: &[(u8, u8)]) -> Supposition {
    let is_supposed = |&&(place, digit): &&(u8, u8)| {
        [Some((digit, None)), Some((digit, Some(place)))].contains(&lit.supposed)
    };
    let steps = ('a'..)
        .zip(&lit.lettered)
        .filter(|step| step.1.contains(&index));
    Supposition {
        places: tiles
            .iter()
            .filter(is_supposed)
            .map(|tile| tile.0)
            .collect(),
        letters: Some(steps.map(|step| step.0).collect::<String>())
            .filter(|letters| !letters.is_empty()),
        is_broken: lit.broken.contains(&index),
    }
}

/// The rows after the entry: one for each guess left, or a few that fade where there is no budget.
pub fn waiting_rows(shape: Shape, played: usize, guesses_left: Option<u8>) -> Html {
    let (class, left) = match guesses_left {
        Some(left) => ("waiting", usize::from(left)),
        None => ("waiting endless", ENDLESS_ROWS.saturating_sub(played)),
    };
    html! {
        <div {class} aria-hidden="true">
            for _ in 1..left.min(MOST_WAITING + 1) {
                { bare_row("row", holes(shape.length())) }
            }
        </div>
    }
}

/// The keypad, with the notes on its keys.
pub fn code_keypad(shape: Shape, notes: &Notes, verb: Html, entry: &Entry) -> Html {
    if entry.pieces == Pieces::Pegs {
        return palette::palette(shape, notes, verb, entry);
    }
    let look = |digit: u8| {
        if digit < shape.digits() {
            look_class(notes.digit(digit))
        } else {
            "unused"
        }
    };
    keypad(
        false,
        std::array::from_fn(|digit| look(digit as u8)),
        verb,
        &entry.submit,
    )
}
