//! The one place that turns a digit into a peg. `styles/pegs.css` gives each colour its shape.

use std::rc::Rc;

use yew::prelude::*;

use super::catalogue::colour_name;

/// A context for a game with other colours than the usual. For each digit it has the peg that is
/// drawn, unless there is none in that colour, and the colour's name.
#[derive(Clone, Default, PartialEq)]
pub struct Paints(pub Rc<[(Option<u8>, String)]>);

impl Paints {
    pub fn of(&self, digit: u8) -> (Option<u8>, String) {
        let own = self.0.get(usize::from(digit)).cloned();
        own.unwrap_or_else(|| (Some(digit), colour_name(digit)))
    }
}

/// With its name, for a screen reader and for copying.
pub fn peg(digit: u8) -> Html {
    html! { <Peg {digit} is_named=true /> }
}

/// For where something else names it.
pub fn silent_peg(digit: u8) -> Html {
    html! { <Peg {digit} is_named=false /> }
}

#[derive(PartialEq, Properties)]
struct Props {
    digit: u8,
    is_named: bool,
}

#[component]
fn Peg(props: &Props) -> Html {
    let (peg, name) = use_context::<Paints>().unwrap_or_default().of(props.digit);
    painted(peg, &name, props.is_named)
}

/// A colour that has no `peg` shows the start of its name.
pub fn painted(peg: Option<u8>, name: &str, is_named: bool) -> Html {
    let letters = peg
        .is_none()
        .then(|| String::from_iter(name.chars().take(2)));
    // A screen reader would say the letters as well as the name.
    let role = (peg.is_none() && is_named).then_some("img");
    html! {
        <span class="peg" data-colour={peg.map(|peg| peg.to_string())} data-letter={letters} {role} aria-label={role.map(|_| name.to_owned())}>
            if is_named { <span class="spoken">{ name }</span> }
        </span>
    }
}

/// What stands between two names, and takes no room.
pub fn pause() -> Html {
    html! { <span class="spoken">{ " " }</span> }
}
