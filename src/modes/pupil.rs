//! A class's link on a pupil's device: the run, or between two pupils the way to the next one.

use std::rc::Rc;

use hunch_formats::together::ClassLink;
use hunch_session::together::{class, device};
use hunch_text::{all_of, names};
use yew::prelude::*;

use super::rounds;
use crate::browser::clock::Device;
use crate::browser::storage::Storage;
use crate::browser::{dom, keys};
use crate::nav::{self, Sheet};
use crate::play::table::use_heading;
use crate::widgets::button::{button, key_button};

#[derive(Clone, PartialEq, Properties)]
pub struct Props {
    pub class: ClassLink,
}

#[component]
pub fn Pupil(props: &Props) -> Html {
    let slot = class::slot(&props.class);
    if slot.load(&Storage).is_some_and(|run| run.is_handed_in()) {
        return html! { <Between ..props.clone() /> };
    }
    let earlier = device::results(&props.class, &Storage).len();
    html! {
        <>
            if earlier > 0 {
                <p class="company">{ button("plain", say!("device-earlier", results = earlier), hand_in(&props.class)) }</p>
            }
            { rounds::play(slot) }
        </>
    }
}

/// It shows no board, since the next pupil gets the same secrets.
#[component]
fn Between(Props { class }: &Props) -> Html {
    use_heading("none", names::game(class.link().setup.mode));
    use_effect_with((), |()| dom::focus(".between .primary"));
    keys::use_catching_up();
    let (results, link) = (device::results(class, &Storage), class.clone());
    let next = Callback::from(move |_| {
        device::next_pupil(&link, &mut Storage, &mut Device);
        nav::arrive();
    });
    html! {
        <div class="report-page between stack">
            <h2>{ say!("device-free") }</h2>
            { key_button("primary", "Enter", say!("next-pupil"), next) }
            if !results.is_empty() {
                <p>{ say!("device-results", names = all_of(results.iter().map(|reply| reply.name.as_str()))) }</p>
            }
            { button("", say!("hand-in"), hand_in(class)) }
        </div>
    }
}

fn hand_in(class: &ClassLink) -> Callback<MouseEvent> {
    let slot = class::slot(class);
    Callback::from(move |_| {
        if let Some(run) = slot.load(&Storage) {
            nav::open(Sheet::Reply(Rc::new(run)));
        }
    })
}
