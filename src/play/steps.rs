//! The hint of a puzzle. There is no best guess, so each further press of Hint is the next step.

use hunch_protocol::coach::Question;
use hunch_protocol::hint::Focus;
use hunch_session::{Marking, Notes};
use yew::prelude::*;

use super::lit::Lit;
use super::step_card::StepCard;
use super::walk::use_steps;

#[derive(Clone, PartialEq, Properties)]
pub struct Walkthrough {
    pub question: Question,
    pub notes: Notes,
    pub presses: u32,
    pub mark: Callback<Marking>,
    pub light: Callback<Lit>,
    pub close: Callback<()>,
    /// Hears that a step is on show.
    pub shown: Callback<()>,
}

#[component]
pub fn StepsAlone(
    Walkthrough {
        question,
        notes,
        presses,
        mark,
        light,
        close,
        shown,
    }: &Walkthrough,
) -> Html {
    let steps = use_steps(question, notes, Focus::All, *presses > 0, *presses);
    let (next, shown) = (steps.next.clone(), shown.clone());
    use_effect_with(*presses, move |&presses| {
        if presses > 1 {
            next.emit(());
        }
    });
    use_effect_with(*presses > 0 && steps.hint.is_some(), move |&is_shown| {
        if is_shown {
            shown.emit(());
        }
    });
    html! {
        if *presses > 0 {
            <StepCard question={question.clone()} {steps} notes={notes.all().to_vec()} {mark} {light} {close} />
        }
    }
}
