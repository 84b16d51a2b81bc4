//! The Hint button, and the way to the coach's views, which are downloaded later.

use std::rc::Rc;

use hunch_session::Phase;
use web_sys::Element;
use yew::prelude::*;

use super::advice::{self, advice};
use super::lit::Lit;
use super::steps::{StepsAlone, Walkthrough};
use super::verdict::Verdict;
use crate::browser::dom;
use crate::state::game::Play;
use crate::widgets::button::icon;
use crate::widgets::keypad::keep_focus;
use crate::widgets::late::Need;

part!(pub COACH as coach: fn(View) -> Html = draw);

#[derive(Clone)]
pub enum View {
    Hint(advice::Props),
    Steps(Walkthrough),
    Verdict(Play),
}

fn draw(view: View) -> Html {
    match view {
        View::Hint(props) => advice(props),
        View::Steps(props) => html! { <StepsAlone ..props /> },
        View::Verdict(play) => html! { <Verdict {play} /> },
    }
}

#[derive(Default)]
pub struct Hint {
    pub button: Html,
    pub panel: Html,
    /// Nothing while the hint is closed.
    pub lit: Option<Rc<Lit>>,
}

/// `offers_best` says that the next press shows the best guess.
pub fn hint_button(offers_best: bool, onclick: Callback<MouseEvent>) -> Html {
    html! {
        <button type="button" class="hint-button" aria-describedby={offers_best.then_some("hint-next")} {onclick} onmousedown={keep_focus}>
            if offers_best {
                <span>{ say!("hint") }<small id="hint-next" aria-hidden="true">{ say!("hint-next") }</small></span>
            } else {
                { icon("#bulb") }{ say!("hint") }
            }
        </button>
    }
}

/// A hint lasts for one position.
#[hook]
pub fn use_hint(play: &Play) -> Hint {
    let session = &play.game;
    let position = (session.number(), session.turns().len());
    let (pressed, lit) = (
        use_state(|| (position, 0)),
        use_state(|| (position, Rc::<Lit>::default())),
    );
    let tries = use_state(|| 0);
    if !session.link().setup.hints || !matches!(session.phase(), Phase::Guessing(_)) {
        return Hint::default();
    }
    let presses = if pressed.0 == position { pressed.1 } else { 0 };
    let shown = if lit.0 == position {
        lit.1.clone()
    } else {
        Rc::default()
    };
    let light = Callback::from(move |rows: Lit| lit.set((position, Rc::new(rows))));
    let need = if presses == 0 {
        Need::Unasked
    } else {
        Need::Asked(*tries)
    };
    let closer = pressed.setter();
    let close = Callback::from(move |()| closer.set((position, 0)));
    let (tried, retry) = (*tries, tries.setter());
    let onclick = move |_| {
        // After a failure, a press asks again for what did not come.
        let has_failed = dom::find::<Element>(".hint [role=alert]").is_some();
        pressed.set((position, (presses + u32::from(!has_failed)).max(1)));
        retry.set(tried + 1);
    };
    Hint {
        button: hint_button(presses == 1, Callback::from(onclick)),
        panel: COACH.view(
            View::Hint(advice::Props {
                play: play.clone(),
                presses,
                tries: tried,
                light,
                close,
            }),
            need,
        ),
        lit: (presses > 0).then_some(shown),
    }
}
