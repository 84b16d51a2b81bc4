//! Drawing what a worker sends.

use hunch_protocol::{ATTRIBUTES, Node};
use yew::prelude::*;

use super::parts::{alert, element, line};
use crate::browser::dom;
use crate::jobs::Work;

pub fn draw(node: &Node) -> Html {
    match node {
        Node::Text(text) => text.into(),
        Node::Element {
            tag,
            attributes,
            children,
        } => {
            let mut values = [""; ATTRIBUTES.len()];
            for (name, value) in attributes {
                values[usize::from(*name)] = value;
            }
            element(
                tag.clone().into(),
                ATTRIBUTES,
                &values,
                children.iter().map(draw).collect(),
            )
            .into()
        }
    }
}

/// The first `shown` nodes of a job's report, and how the job stands. `act` gets the action of
/// any button in them that is pressed.
pub fn report(work: &Work, shown: usize, act: Callback<String>) -> Html {
    let onclick = move |event: MouseEvent| {
        let pressed = dom::around(&event, "[data-action]");
        if let Some(action) = pressed.and_then(|button| button.get_attribute("data-action")) {
            act.emit(action);
        }
    };
    let standing = match work.progress {
        Some(percent) => {
            html! { <progress aria-label="Searching" aria-live="off" max="100" value={percent.to_string()} /> }
        }
        None if work.nodes.is_empty() && !work.done => line("p", "quiet", "Working…"),
        None => alert(work.failure.as_deref()),
    };
    html! {
        <div class="report" {onclick}>
            { standing }
            { work.nodes.iter().take(shown).map(draw).collect::<Html>() }
        </div>
    }
}
