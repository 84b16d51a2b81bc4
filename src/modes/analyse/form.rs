//! The game's digits, and a clue entered by hand.

use std::rc::Rc;

use hunch_rules::Code;
use hunch_session::analysis::{Edit, Worksheet};
use hunch_text::clues;
use web_sys::{HtmlInputElement, HtmlSelectElement};
use yew::prelude::*;

use crate::browser::words::say;
use crate::widgets::button::button;

/// The number that the chosen option has for its value. The blank one has none.
pub fn chosen(event: &Event) -> Option<u8> {
    let select = event.target_unchecked_into::<HtmlSelectElement>();
    select.value().parse().ok()
}

/// A blank option, and then one for each of `numbers`.
pub fn counts(numbers: impl Iterator<Item = u8>, picked: Option<u8>) -> Html {
    html! {
        <>
            <option value="" selected={picked.is_none()}>{ "?" }</option>
            for count in numbers { <option key={count} selected={picked == Some(count)}>{ count }</option> }
        </>
    }
}

pub fn options(sheet: &Worksheet, edit: &Callback<Edit>) -> Html {
    let game = &sheet.game;
    let spans = || (0..=1).flat_map(|min| (min + 1..=9).rev().map(move |max| (min, max)));
    let span = (game.from, game.from + game.digits - 1);
    let onchange = edit.reform(move |event: Event| {
        let select = event.target_unchecked_into::<HtmlSelectElement>();
        let (min, max) = spans()
            .nth(select.selected_index() as usize)
            .unwrap_or(span);
        Edit::Digits(min, max)
    });
    let repeats = !game.repeats;
    html! {
        <div class="pairs">
            if !sheet.is_pegs {
                <label class="labelled">
                    { say!("analyse-digits") }
                    <select name="digits" {onchange}>
                        for (min, max) in spans() {
                            <option selected={(min, max) == span}>{ words!("analyse-digits-span", min = min, max = max) }</option>
                        }
                    </select>
                </label>
            }
            <label class="check">
                if sheet.is_pegs { { say!("analyse-colours-repeat") } } else { { say!("analyse-repeats") } }
                <input type="checkbox" name="repeats" checked={game.repeats} onchange={edit.reform(move |_| Edit::Repeats(repeats))} />
            </label>
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub sheet: Rc<Worksheet>,
    pub edit: Callback<Edit>,
    pub attempt: u32,
}

#[component]
pub fn AddRow(
    Props {
        sheet,
        edit,
        attempt,
    }: &Props,
) -> Html {
    let (guess, bulls, cows) = (use_node_ref(), use_node_ref(), use_node_ref());
    let (pickers, field) = ([bulls.clone(), cows.clone()], guess.clone());
    let selects = move || pickers.clone().map(|node| node.cast::<HtmlSelectElement>());
    let (read_selects, was_added) = (
        selects.clone(),
        sheet.entry.is_empty() && sheet.entry_fault.is_none(),
    );
    use_effect_with(*attempt, move |_| {
        for select in selects().iter().flatten().filter(|_| was_added) {
            select.set_value("");
        }
    });
    let submit = edit.reform(move |()| {
        field.cast::<HtmlInputElement>().map(|field| field.focus());
        Edit::Add(read_selects().map(|select| select?.value().parse().ok()))
    });
    let entered = submit.clone();
    let onkeydown = move |event: KeyboardEvent| {
        if event.key() == "Enter" && !event.is_composing() {
            entered.emit(());
        }
    };
    let oninput = edit.reform(|event: InputEvent| {
        Edit::Entry(event.target_unchecked_into::<HtmlInputElement>().value())
    });
    let fault = sheet.entry_fault.as_ref();
    let counts = || counts(0..=Code::MAX_LENGTH, None);
    html! {
        <fieldset class="add-row">
            <legend>{ say!("analyse-add-title") }</legend>
            <label class="labelled">
                { say!("analyse-guess") }
                <input ref={guess} name="row" inputmode={(!sheet.is_pegs).then_some("numeric")} autocomplete="off" dir="ltr"
                    value={sheet.entry.clone()} aria-invalid={fault.map(|_| "true")} aria-describedby="entry-fault" {oninput} {onkeydown} />
            </label>
            <label class="labelled">{ say!("bulls") }<select ref={bulls} name="bulls">{ counts() }</select></label>
            <label class="labelled">{ say!("cows") }<select ref={cows} name="cows">{ counts() }</select></label>
            { button("", say!("analyse-add"), submit.reform(drop)) }
            <div id="entry-fault">
                if let Some(fault) = fault {
                    <p key={*attempt} role="alert">{ say(&clues::fault(fault)) }</p>
                }
            </div>
        </fieldset>
    }
}
