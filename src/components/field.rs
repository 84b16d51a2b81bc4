//! The one field that guesses, secrets and budgets are typed into.

use hunch_rules::Board;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::keypad::keypad;
use super::parts::{alert, named_button};
use crate::browser::dom;
use crate::browser::storage::Shelf;

/// `web/boot.js` reads it too.
const KEYBOARD_KEY: &str = "hunch.keyboard";

#[derive(Clone, PartialEq)]
pub struct Question {
    pub name: &'static str,
    pub label: String,
    pub verb: &'static str,
    pub masked: bool,
    pub signed: bool,
}

impl Question {
    pub fn new(name: &'static str, label: String, verb: &'static str, board: Board) -> Self {
        let signed = matches!(board, Board::Numbers(range) if range.min() < 0);
        Self {
            name,
            label,
            verb,
            masked: false,
            signed,
        }
    }
}

pub struct Refusal {
    pub why: String,
    /// Whether the text goes too.
    pub clear: bool,
}

impl From<String> for Refusal {
    fn from(why: String) -> Self {
        Self { why, clear: false }
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub question: Question,
    pub submit: Callback<String, Result<(), Refusal>>,
    /// A quiet remark on what is being typed.
    #[prop_or_default]
    pub note: Option<Callback<String, Option<String>>>,
}

/// What is said under the field. The text itself lives in the input, which Yew never resets.
#[derive(Default)]
struct Remark {
    typed: String,
    refusal: Option<String>,
    /// Counts refusals, so that the same one twice is announced twice.
    refusals: u32,
}

#[component]
pub fn Field(props: &Props) -> Html {
    let Question {
        name,
        label,
        verb,
        masked,
        signed,
    } = props.question.clone();
    let remark = use_state(Remark::default);
    let node = use_node_ref();
    let (input, edited, refusals) = (node.clone(), remark.setter(), remark.refusals);
    let edited = Callback::from(move |()| {
        if let Some(input) = input.cast::<HtmlInputElement>() {
            edited.set(Remark {
                typed: input.value(),
                refusal: None,
                refusals,
            });
        }
    });
    let (input, submit, submitted) = (node.clone(), props.submit.clone(), remark.setter());
    let enter = Callback::from(move |()| {
        let Some(input) = input.cast::<HtmlInputElement>() else {
            return;
        };
        let refusal = submit.emit(input.value()).err();
        if refusal.as_ref().is_none_or(|refusal| refusal.clear) {
            input.set_value("");
        }
        submitted.set(Remark {
            typed: input.value(),
            refusals: refusals + u32::from(refusal.is_some()),
            refusal: refusal.map(|refusal| refusal.why),
        });
    });
    let onsubmit = enter.reform(|event: SubmitEvent| event.prevent_default());
    // Left to the browser, Enter would reach `onsubmit` only through four more events.
    let onkeydown = move |event: KeyboardEvent| {
        if event.key() == "Enter" {
            event.prevent_default();
            if !is_stray(&event) {
                enter.emit(());
            }
        }
    };

    let note = props.note.as_ref().filter(|_| remark.refusal.is_none());
    let note = note.and_then(|note| note.emit(remark.typed.clone()));
    let (inputmode, switch) = match (dom::has_keypad(), signed) {
        (true, _) => ("none", "Use the system keyboard"),
        (false, true) => ("text", "Use the keypad"),
        (false, false) => ("numeric", "Use the keypad"),
    };
    html! {
        <form class="field" {onsubmit}>
            <label for="entry">{ label }</label>
            <div class="entry">
                <input ref={node} id="entry" {name} {inputmode} data-masked={masked.then_some("")} data-start=""
                    autocomplete="off" autocapitalize="off" spellcheck="false" enterkeyhint="go"
                    aria-describedby="remark" aria-invalid={remark.refusal.as_ref().map(|_| "true")}
                    oninput={edited.reform(|_| ())} {onkeydown} />
                { named_button("switch", "", switch, edited.reform(|_| switch_keyboard())) }
                <button class="primary">{ verb }</button>
            </div>
            <div id="remark" class="remark">
                <p aria-live="polite">{ note.unwrap_or_default() }</p>
                <div><div key={refusals}>{ alert(remark.refusal.as_deref()) }</div></div>
            </div>
            { keypad(signed) }
        </form>
    }
}

/// An Enter that ends a composition, or that is held down, is no guess.
fn is_stray(enter: &KeyboardEvent) -> bool {
    // Safari ends the composition before it sends that Enter, which keeps only the code 229.
    enter.is_composing() || enter.key_code() == 229 || enter.repeat()
}

fn switch_keyboard() {
    let keypad = !dom::has_keypad();
    dom::set_keypad(keypad);
    Shelf::Browser.set(KEYBOARD_KEY, if keypad { "keypad" } else { "system" });
}
