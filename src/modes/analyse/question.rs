//! The one question about a paste: what its labels count, and which colours its game has.

use std::rc::Rc;

use hunch_formats::clues::Meaning::{self, Bulls, Cows, Nothing, Right};
use hunch_formats::clues::{Part, Row};
use hunch_session::analysis::{Edit, Worksheet};
use hunch_text::clues;
use yew::prelude::*;

use super::rows::quote;
use super::settings::{colours, select};
use crate::browser::words::{say, words_in};
use crate::widgets::button::button;

const CHOICES: [Option<Meaning>; 5] = [None, Some(Bulls), Some(Cows), Some(Right), Some(Nothing)];

#[derive(PartialEq, Properties)]
pub struct Props {
    pub sheet: Rc<Worksheet>,
    pub edit: Callback<Edit>,
}

#[component]
pub fn Question(Props { sheet, edit }: &Props) -> Html {
    let (asked, pieces) = (sheet.asked(), sheet.game.pieces());
    let chosen = use_state(|| vec![None; asked.len()]);
    let mut quoted = Vec::from_iter(asked.iter().map(|(row, _)| row.words.clone()));
    quoted.dedup();
    let heading = sheet.pasted.as_ref().and_then(|it| it.heading.clone());
    quoted.splice(..0, heading.filter(|_| !asked.is_empty()));
    let picker = |(at, &(row, part)): (usize, &(&Row, &Part))| {
        let name = |choice: Option<Meaning>| {
            choice.map_or("?".into(), |it| words_in(pieces, &clues::meaning(it)))
        };
        let current = CHOICES.iter().position(|choice| *choice == chosen[at]);
        let chosen = chosen.clone();
        let pick =
            Callback::from(move |index: usize| chosen.set(choose(&chosen, at, CHOICES[index])));
        select(
            say(&clues::label(row, part)),
            "meaning",
            CHOICES.map(name).into(),
            current,
            pick,
        )
    };
    let is_twice = |it| chosen.iter().filter(|&&other| other == Some(it)).count() > 1;
    let meanings: Option<Vec<Meaning>> = chosen.iter().copied().collect();
    let meanings = meanings.filter(|_| ![Bulls, Cows, Right].into_iter().any(is_twice));
    let disabled = meanings.is_none();
    let onclick = edit.reform(move |_| Edit::Explain(meanings.clone().unwrap_or_default()));
    html! {
        <div class="question stack tight" role="group" aria-label={words!("analyse-question")} tabindex="-1" data-start="" data-open="">
            if !asked.is_empty() {
                { quote(quoted.join("\n")) }
                { for asked.iter().enumerate().map(picker) }
            }
            if sheet.asks_colours { { colours(sheet, edit) } }
            <div class="buttons">
                <button type="button" class="primary" data-key="Enter" {disabled} {onclick}>{ say!("analyse-done") }</button>
                if !asked.is_empty() {
                    { button("plain", say!("analyse-row-by-row"), edit.reform(|_| Edit::Explain(Vec::new()))) }
                }
            </div>
        </div>
    }
}

/// Of two labels, the other is offered as the cows to these bulls, or the bulls to these cows.
fn choose(chosen: &[Option<Meaning>], at: usize, choice: Option<Meaning>) -> Vec<Option<Meaning>> {
    let mut chosen = chosen.to_vec();
    chosen[at] = choice;
    if let (2, Some(meaning @ (Bulls | Cows))) = (chosen.len(), choice)
        && chosen[1 - at].is_none_or(|other| other == meaning)
    {
        chosen[1 - at] = Some(if meaning == Bulls { Cows } else { Bulls });
    }
    chosen
}
