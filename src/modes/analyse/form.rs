//! The game's digits, and a clue entered by hand.

use hunch_formats::AnalyseLink;
use hunch_rules::Code;
use hunch_session::analysis::Edit;
use web_sys::{HtmlInputElement, HtmlSelectElement};
use yew::prelude::*;

use crate::widgets::button::button;

/// `edits` changes with every edit, so that a refused choice springs back.
pub fn options(link: &AnalyseLink, edits: u32, change: &Callback<Edit>) -> Html {
    let spans: Vec<(u8, u8)> = (0..=1)
        .flat_map(|min| (min + 1..=9).rev().map(move |max| (min, max)))
        .collect();
    let (chosen, listed) = ((link.from, link.from + link.digits - 1), spans.clone());
    let onchange = change.reform(move |event: Event| {
        let index = event
            .target_unchecked_into::<HtmlSelectElement>()
            .selected_index();
        let (min, max) = listed.get(index as usize).copied().unwrap_or(chosen);
        Edit::Digits(min, max)
    });
    let repeats = !link.repeats;
    html! {
        <div class="pairs">
            <label class="labelled">
                { say!("analyse-digits") }
                <select name="digits" {onchange}>
                    for (min, max) in spans {
                        <option key={format!("{edits}/{min}/{max}")} selected={(min, max) == chosen}>{ words!("analyse-digits-span", min = min, max = max) }</option>
                    }
                </select>
            </label>
            <label class="check">
                { say!("analyse-repeats") }
                <input type="checkbox" name="repeats" checked={link.repeats} onchange={change.reform(move |_| Edit::Repeats(repeats))} />
            </label>
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    /// Tells whether the row was taken.
    pub add: Callback<Edit, bool>,
}

#[component]
pub fn AddRow(Props { add }: &Props) -> Html {
    let (guess, bulls, cows) = (use_node_ref(), use_node_ref(), use_node_ref());
    let (add, nodes) = (add.clone(), (guess.clone(), bulls.clone(), cows.clone()));
    let submit = Callback::from(move |()| {
        let count = |node: &NodeRef| {
            node.cast::<HtmlSelectElement>()
                .map(|select| select.value())
                .unwrap_or_default()
        };
        if let Some(guess) = nodes.0.cast::<HtmlInputElement>()
            && add.emit(Edit::Add(format!(
                "{} = {}A{}B",
                guess.value(),
                count(&nodes.1),
                count(&nodes.2)
            )))
        {
            guess.set_value("");
            guess.focus().ok();
        }
    });
    let entered = submit.clone();
    let onkeydown = move |event: KeyboardEvent| {
        if event.key() == "Enter" && !event.is_composing() {
            entered.emit(());
        }
    };
    let counts = || html! { for count in 0..=Code::MAX_LENGTH { <option selected={count == 0}>{ count }</option> } };
    html! {
        <fieldset class="add-row">
            <legend>{ say!("analyse-add-title") }</legend>
            <label class="labelled">
                { say!("analyse-guess") }
                <input ref={guess} name="row" inputmode="numeric" autocomplete="off" dir="ltr" {onkeydown} />
            </label>
            <label class="labelled">{ say!("bulls") }<select ref={bulls} name="bulls">{ counts() }</select></label>
            <label class="labelled">{ say!("cows") }<select ref={cows} name="cows">{ counts() }</select></label>
            { button("", say!("analyse-add"), submit.reform(drop)) }
        </fieldset>
    }
}
