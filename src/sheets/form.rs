//! The settings of a game as a form. Its values are a link's parameters, read by the link reader.

use hunch_formats::{Fields, Link, Mode, Setup};
use hunch_rules::Board;
use hunch_text::{refusal, words};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::browser::clock;
use crate::components::parts::{alert, group};

enum Control {
    Text,
    Switch,
    Choice(&'static [(&'static str, &'static str)]),
}

const HOSTS: &[(&str, &str)] = &[
    ("", "You guess"),
    ("player", "You hide, it guesses"),
    ("adversary", "Adversary"),
];
const MODES: &[(&str, &str)] = &[
    ("solo", words::game(Mode::Solo)),
    ("duel", words::game(Mode::Duel)),
    ("bulls", words::game(Mode::Bulls)),
];

const ROWS: [(&str, &str, Control); 12] = [
    ("mode", "Game", Control::Choice(MODES)),
    ("host", "Way to play", Control::Choice(HOSTS)),
    ("min", "Lowest (min)", Control::Text),
    ("max", "Highest (max)", Control::Text),
    ("length", "Length (3 to 6)", Control::Text),
    ("digits", "Digits (2 to 10)", Control::Text),
    ("guesses", "Guesses", Control::Text),
    ("seed", "Seed (optional)", Control::Text),
    ("secret", "Secret", Control::Text),
    ("repeats", "Secrets may repeat a digit", Control::Switch),
    (
        "strict",
        "Strict: only guesses that could win",
        Control::Switch,
    ),
    ("hints", "Offer hints", Control::Switch),
];

#[derive(Clone, PartialEq)]
pub struct Form {
    values: [String; ROWS.len()],
    /// The rows that this form does not have.
    without: &'static [&'static str],
}

impl Form {
    pub fn new(link: &Link, without: &'static [&'static str]) -> Self {
        let fields = Fields::parse(&link.query());
        let mut form = Self {
            values: Default::default(),
            without,
        };
        for (value, (name, _, control)) in form.values.iter_mut().zip(&ROWS) {
            let given = fields.get(name).map(|value| {
                if matches!(control, Control::Switch) {
                    "on"
                } else {
                    value
                }
            });
            *value = given.unwrap_or_default().to_owned();
        }
        form.set("mode", link.setup.mode.word());
        form.set("hints", if link.setup.hints { "on" } else { "" });
        form
    }

    pub fn get(&self, name: &str) -> &str {
        ROWS.iter()
            .position(|row| row.0 == name)
            .map_or("", |index| &self.values[index])
    }

    pub fn set(&mut self, name: &str, value: &str) {
        if let Some(index) = ROWS.iter().position(|row| row.0 == name) {
            self.values[index] = value.to_owned();
        }
        if name == "mode" {
            self.set(
                "hints",
                if Setup::usual(self.mode()).hints {
                    "on"
                } else {
                    ""
                },
            );
        }
    }

    fn mode(&self) -> Mode {
        let chosen = Mode::ALL
            .into_iter()
            .find(|mode| mode.word() == self.get("mode"));
        chosen.unwrap_or(Mode::Solo)
    }

    fn has(&self, name: &str) -> bool {
        let in_game = match name {
            "min" | "max" => self.mode() != Mode::Bulls,
            "length" | "digits" | "repeats" => self.mode() == Mode::Bulls,
            "host" => self.mode() != Mode::Duel,
            _ => true,
        };
        in_game && !self.without.contains(&name)
    }

    /// The link that the rows other than `skipped` make, or why they make none.
    pub fn link(&self, skipped: &str) -> Result<Link, String> {
        let mut fields = Fields::default();
        for (value, &(name, ..)) in self.values.iter().zip(&ROWS) {
            match value.trim() {
                "" if name == "hints" => fields.put(name, &"off"),
                value if !value.is_empty() && self.has(name) && name != skipped => {
                    fields.put(name, &value)
                }
                _ => {}
            }
        }
        Link::parse(&fields.encode(), clock::today()).map_err(|error| refusal::link(&error))
    }

    /// What an empty row stands for.
    fn usual(&self, name: &str) -> Option<String> {
        let usual: i32 = match (name, self.mode().usual_board()) {
            ("min", Board::Numbers(range)) => range.min(),
            ("max", Board::Numbers(range)) => range.max(),
            ("length", Board::Codes(shape)) => shape.length().into(),
            ("digits", Board::Codes(shape)) => shape.digits().into(),
            ("guesses", _) => self.link("secret").ok()?.setup.settings.budget?.into(),
            _ => return None,
        };
        Some(usual.to_string())
    }

    fn view(&self, changed: &Callback<Self>) -> Html {
        let rows = ROWS.iter().map(|row| {
            if self.has(row.0) {
                self.row(row, changed)
            } else {
                Html::default()
            }
        });
        group("div", "rows", rows.collect())
    }

    fn row(
        &self,
        &(name, label, ref control): &(&'static str, &'static str, Control),
        changed: &Callback<Self>,
    ) -> Html {
        let (form, value, switch) = (
            self.clone(),
            self.get(name),
            matches!(control, Control::Switch),
        );
        let oninput = changed.reform(move |event: InputEvent| {
            // A select has a `value` too.
            let input: HtmlInputElement = event.target_unchecked_into();
            let mut form = form.clone();
            form.set(
                name,
                &if switch && !input.checked() {
                    String::new()
                } else {
                    input.value()
                },
            );
            form
        });
        let control = match control {
            Control::Choice(choices) => {
                let option = |&(word, label): &(&'static str, &'static str)| {
                    html! { <option value={word} selected={word == value}>{ label }</option> }
                };
                html! { <select {name} {oninput}>{ choices.iter().map(option).collect::<Html>() }</select> }
            }
            _ => html! {
                <input {name} {oninput} type={if switch { "checkbox" } else { "text" }} autocomplete="off"
                    value={if switch { "on" } else { value }.to_owned()} checked={!value.is_empty()} placeholder={self.usual(name)} />
            },
        };
        group(
            "label",
            if switch { "check" } else { "" },
            vec![label.into(), control],
        )
    }
}

/// A form being filled in, and why it was last refused.
pub struct Draft {
    pub form: Form,
    refusal: Option<String>,
}

impl Draft {
    pub fn new(form: Form) -> Self {
        Self {
            form,
            refusal: None,
        }
    }
}

/// The form, with a button that says `verb` if there is something left to press it for.
pub fn submit_form(
    draft: &UseStateHandle<Draft>,
    verb: Option<&'static str>,
    submit: Callback<Form, Result<(), String>>,
) -> Html {
    let (edited, refused, form) = (draft.setter(), draft.setter(), draft.form.clone());
    let onsubmit = move |event: SubmitEvent| {
        event.prevent_default();
        let (form, refusal) = (form.clone(), submit.emit(form.clone()).err());
        refused.set(Draft { form, refusal });
    };
    html! {
        <form class="settings" {onsubmit}>
            { draft.form.view(&Callback::from(move |form| edited.set(Draft::new(form)))) }
            { alert(draft.refusal.as_deref()) }
            if let Some(verb) = verb {
                <button class="primary">{ verb }</button>
            }
        </form>
    }
}
