//! The controls of a [`Form`].

use hunch_formats::Mode;
use hunch_text::names;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::form::{Form, Mistake, PEGS, Row, switch};
use crate::browser::dom;
use crate::browser::pieces::drawn_with;
use crate::browser::words::{say, words};
use crate::play::palette::{secret_keys, secret_pegs};

/// A form being filled in, and why it was last refused.
#[derive(Clone)]
pub struct Draft {
    pub form: Form,
    mistake: Option<Mistake>,
    edit: Callback<(Row, String)>,
    /// Hands the form to whoever takes it. Enter in a field does the same.
    pub submit: Callback<()>,
}

#[hook]
pub fn use_draft<Start>(start: Start, take: Callback<Form, Result<(), Mistake>>) -> Draft
where
    Start: FnOnce() -> Form,
{
    // Not plain state: two quick edits, or an edit and Enter, can come before a render.
    let (latest, mistake) = (use_mut_ref(start), use_state(|| None::<Mistake>));
    let (edited, cleared, refused, form) = (
        latest.clone(),
        mistake.setter(),
        mistake.setter(),
        latest.borrow().clone(),
    );
    use_effect_with((*mistake).clone(), |mistake| {
        if let Some(field) = mistake
            .as_ref()
            .and_then(|_| dom::find::<web_sys::HtmlElement>("#sheet [aria-invalid]"))
        {
            field.focus().ok();
            dom::reveal_soon("#mistake");
        }
    });
    Draft {
        form,
        mistake: (*mistake).clone(),
        edit: Callback::from(move |(row, value): (Row, String)| {
            edited.replace_with(|form| form.with(row, &value));
            cleared.set(None);
        }),
        submit: Callback::from(move |()| {
            let form = latest.borrow().clone();
            refused.set(take.emit(form).err());
        }),
    }
}

impl Draft {
    /// Fills in these rows, and hands the form over.
    pub fn submit_with(&self, rows: &[(Row, &str)]) {
        for &(row, value) in rows {
            self.edit.emit((row, value.to_owned()));
        }
        self.submit.emit(());
    }
    /// Those of `rows` that apply, side by side where they fit, and under them any mistake in one.
    pub fn rows(&self, rows: &[Row]) -> Html {
        drawn_with(self.form.pieces(), self.group(rows))
    }

    fn group(&self, rows: &[Row]) -> Html {
        let mistake = self
            .mistake
            .as_ref()
            .filter(|mistake| rows.contains(&mistake.row));
        let shown = Vec::from_iter(rows.iter().copied().filter(|&row| self.form.has(row)));
        if shown.is_empty() {
            return Html::default();
        }
        html! {
            <div class={if shown[0].is_switch() { "checks" } else { "pairs" }}>
                for row in shown { <div key={row.parameter()}>{ self.control(row) }</div> }
                if let (true, Ok(setup)) = (rows.contains(&Row::Secret), self.form.setup()) {
                    { secret_keys(self.form.get(Row::Secret), setup.settings.board, setup.pieces, self.edit.reform(|keys| (Row::Secret, keys))) }
                }
                if let Some(mistake) = mistake {
                    <p id="mistake" class="quiet across" role="alert">{ say(&mistake.why) }</p>
                }
            </div>
        }
    }

    fn control(&self, row: Row) -> Html {
        let (name, value, label) = (row.parameter(), self.form.get(row), say(&row.label()));
        let oninput = self.edit.reform(move |event: InputEvent| {
            // A select has a `value` too.
            let input: HtmlInputElement = event.target_unchecked_into();
            (
                row,
                if row.is_switch() {
                    switch(input.checked()).to_owned()
                } else {
                    input.value()
                },
            )
        });
        let submit = self.submit.clone();
        let onkeydown = move |event: KeyboardEvent| {
            if event.key() == "Enter" && !event.is_composing() {
                event.prevent_default();
                submit.emit(());
            }
        };
        let is_wrong = self
            .mistake
            .as_ref()
            .is_some_and(|mistake| mistake.row == row);
        let setup = self.form.setup().ok().filter(|_| row == Row::Secret);
        let pegs = setup.and_then(|it| secret_pegs(value, it.settings.board, it.pieces));
        match choices(row) {
            _ if row.is_switch() => html! {
                <label class="check">{ label }<input type="checkbox" {name} checked={!value.is_empty()} {oninput} /></label>
            },
            Some(choices) => html! {
                <label class="labelled">
                    { label }
                    <select {name} {oninput}>
                        for (word, choice) in choices { <option value={word} selected={word == value}>{ choice }</option> }
                    </select>
                </label>
            },
            None => html! {
                <label class={if pegs.is_some() { "labelled with-pegs" } else { "labelled" }} data-pegs={pegs.as_ref().map(|_| "")}>
                    { label }
                    <input {name} value={value.to_owned()} placeholder={self.placeholder(row)} autocomplete="off" {oninput} {onkeydown}
                        data-masked={(row == Row::Secret && self.form.mode() == Mode::Duel).then_some("")}
                        aria-invalid={is_wrong.then_some("true")} aria-describedby={is_wrong.then_some("mistake")} />
                    { pegs }
                </label>
            },
        }
    }

    fn placeholder(&self, row: Row) -> Option<String> {
        match (self.form.usual(row), row, self.form.mode()) {
            (Some(usual), ..) => Some(usual.to_string()),
            (None, Row::Guesses, Mode::Bulls) => Some(words!("form-no-limit")),
            _ => None,
        }
    }
}

/// Each game by its value of [`Row::Mode`].
pub fn games() -> Vec<(&'static str, String)> {
    let named = |mode: Mode| (mode.word(), words(&names::game(mode)));
    Mode::ALL
        .map(named)
        .into_iter()
        .chain([(PEGS, words!("game-pegs"))])
        .collect()
}

fn choices(row: Row) -> Option<Vec<(&'static str, String)>> {
    match row {
        Row::Mode => Some(games()),
        Row::Host => Some(vec![
            ("", words!("form-you-guess")),
            ("player", words!("form-you-hide")),
            ("adversary", words!("form-adversary")),
        ]),
        _ => None,
    }
}
