//! Stands in place of a puzzle whose link makes none.

use hunch_text::{Message, msg};
use yew::prelude::*;

use crate::browser::words::say;
use crate::browser::{dom, keys};
use crate::play::table::use_heading;
use crate::widgets::padlock::{Mood, padlock};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub title: Message,
    pub why: Message,
    /// Where to go instead, and what that is called.
    pub query: AttrValue,
    pub way: Message,
}

#[component]
pub fn DeadEnd(
    Props {
        title,
        why,
        query,
        way,
    }: &Props,
) -> Html {
    use_heading("puzzle", msg!("game-puzzles"));
    use_effect_with((), |()| {
        dom::focus(".refused a");
        keys::release();
    });
    html! {
        <div class="stack refused alone">
            { padlock(Mood::Sorry) }
            <h2>{ say(title) }</h2>
            <p role="alert">{ say(why) }</p>
            <a class="button primary" href={format!("./?{query}")}>{ say(way) }</a>
        </div>
    }
}
