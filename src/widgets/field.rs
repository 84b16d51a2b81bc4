//! The one field that guesses, secrets and budgets are typed into.

use hunch_formats::Pieces;
use hunch_rules::{Board, SecretError};
use hunch_text::{Message, refusal};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::browser::dom;
use crate::browser::keys::GAP;
use crate::browser::pieces::use_pieces;
use crate::browser::words::say;

pub struct Rejection {
    pub why: Message,
    /// Whether the text goes too.
    pub clears: bool,
}

impl From<Message> for Rejection {
    fn from(why: Message) -> Self {
        Self { why, clears: false }
    }
}

/// A copy of what the field holds. The text itself lives in the input, which Yew never resets.
#[derive(Clone, Default)]
struct Draft {
    question: u32,
    typed: String,
    /// The hole that the next key fills, while a code has gaps.
    aim: Option<usize>,
    refusal: Option<Message>,
    /// Counts refusals, so that the same one twice is announced twice.
    refusals: u32,
}

/// The field as one render sees it.
pub struct Entry {
    pub pieces: Pieces,
    draft: Draft,
    oninput: Callback<InputEvent>,
    pub submit: Callback<()>,
}

/// How the input takes its text.
#[derive(Clone, Copy, Default)]
pub struct Typing {
    pub masked: bool,
    /// Whether there is no keypad on the page, so the system's keyboard is needed. Such a field waits to be tapped.
    pub unaided: bool,
    pub signed: bool,
}

/// The field starts empty whenever `question` changes. Enter presses the button for that key, which
/// should emit [`Entry::submit`].
#[hook]
pub fn use_entry(
    question: u32,
    board: Board,
    accept: Callback<String, Result<(), Rejection>>,
) -> Entry {
    let (state, pieces) = (use_state(Draft::default), use_pieces());
    let draft = if state.question == question {
        (*state).clone()
    } else {
        Draft {
            question,
            ..Draft::default()
        }
    };
    let (edited, submitted, refusals) = (state.setter(), state.setter(), draft.refusals);
    let (had_gaps, aim) = (use_mut_ref(|| false), draft.aim);
    let oninput = Callback::from(move |event: InputEvent| {
        let input = event.target_unchecked_into::<HtmlInputElement>();
        let typed = input.value();
        let aim = aim_at_next_hole(&input, &typed, board);
        // Once the last gap is filled, typing goes on at the end.
        if had_gaps.replace(aim.is_some()) && aim.is_none() {
            input.set_selection_range(u32::MAX, u32::MAX).ok();
        }
        edited.set(Draft {
            question,
            typed,
            aim,
            refusal: None,
            refusals,
        });
    });
    let submit = Callback::from(move |()| {
        let Some(input) = dom::find::<HtmlInputElement>("#entry") else {
            return;
        };
        let text = for_the_rules(&input.value(), board, pieces)
            .map_err(|error| refusal::secret(error).into());
        let rejection = text.and_then(|text| accept.emit(text)).err();
        if rejection.as_ref().is_none_or(|rejection| rejection.clears) {
            input.set_value("");
        }
        let refusals = refusals + u32::from(rejection.is_some());
        submitted.set(Draft {
            question,
            typed: input.value(),
            aim: aim.filter(|_| input.value().contains(GAP)),
            refusal: rejection.map(|it| it.why),
            refusals,
        });
    });
    Entry {
        pieces,
        draft,
        oninput,
        submit,
    }
}

/// Pegs are typed by their keys, and the rules read digits. A row with gaps is a code that is too short.
pub fn for_the_rules(typed: &str, board: Board, pieces: Pieces) -> Result<String, SecretError> {
    let typed = match holes_if_gaps(typed, board) {
        Some(_) => typed.replace(GAP, ""),
        None => typed.to_owned(),
    };
    match pieces == Pieces::Pegs {
        true => pieces.digits(&typed, board),
        false => Ok(typed),
    }
}

/// How many holes the row has, if `typed` is one with gaps.
fn holes_if_gaps(typed: &str, board: Board) -> Option<usize> {
    let Board::Codes(shape) = board else {
        return None;
    };
    let holes = usize::from(shape.length());
    (typed.contains(GAP) && typed.chars().count() <= holes).then_some(holes)
}

/// Selects the first empty hole from the caret on, or else before it, so that the next key takes its place.
fn aim_at_next_hole(input: &HtmlInputElement, typed: &str, board: Board) -> Option<usize> {
    let holes = holes_if_gaps(typed, board)?;
    let caret = input.selection_start().ok()?? as usize;
    let is_empty = |&place: &usize| typed.chars().nth(place).is_none_or(|key| key == GAP);
    let place = (caret..holes).chain(0..caret).find(is_empty)?;
    input
        .set_selection_range(place as u32, place as u32 + 1)
        .ok()?;
    Some(place)
}

impl Entry {
    pub fn typed(&self) -> &str {
        &self.draft.typed
    }

    pub fn aim(&self) -> Option<usize> {
        self.draft.aim
    }

    pub fn is_refused(&self) -> bool {
        self.draft.refusal.is_some()
    }

    /// The input with its label. `behind` is drawn under the input.
    pub fn field(
        &self,
        class: &'static str,
        name: &'static str,
        label: Html,
        typing: Typing,
        behind: Html,
    ) -> Html {
        let inputmode = match typing {
            _ if !typing.unaided && !dom::uses_system_keyboard() => "none",
            Typing { signed: true, .. } => "text",
            Typing { .. } => "numeric",
        };
        // Some phone keyboards submit the form and send no Enter.
        let onsubmit = self
            .submit
            .reform(|event: SubmitEvent| event.prevent_default());
        let shake = ["0", "1"][self.draft.refusals as usize % 2];
        html! {
            <form key={self.draft.question} {class} data-shake={self.is_refused().then_some(shake)} {onsubmit}>
                <label for="entry">{ label }</label>
                <div class="input">
                    { behind }
                    <input id="entry" {name} {inputmode} data-masked={typing.masked.then_some("")} data-start={(!typing.unaided).then_some("")}
                        autocomplete="off" autocapitalize="off" spellcheck="false" enterkeyhint="go" dir="ltr"
                        aria-describedby="remark" aria-invalid={self.is_refused().then_some("true")}
                        oninput={&self.oninput} />
                </div>
            </form>
        }
    }

    /// The line by the field: why the entry was refused, or else a `note` on it, or else an `aside`.
    pub fn remark(&self, note: Option<Message>, aside: Option<Message>) -> Html {
        let Draft {
            refusal, refusals, ..
        } = &self.draft;
        let note = note.filter(|_| refusal.is_none());
        let aside = aside.filter(|_| refusal.is_none() && note.is_none());
        html! {
            <div id="remark" class="remark">
                <p class="note" aria-live="polite">{ note.as_ref().map(say) }</p>
                if let Some(why) = refusal {
                    <p key={*refusals} role="alert">{ say(why) }</p>
                }
                if let Some(aside) = &aside {
                    <p>{ say(aside) }</p>
                }
            </div>
        }
    }
}
