//! Play a friend: two questions, which lead to Duel, Match or a challenge.

use hunch_formats::Mode;
use hunch_text::{Message, msg};
use yew::prelude::*;

use crate::browser::words::say;
use crate::nav::{self, Sheet};
use crate::play::door::door;
use crate::play::pictures::{strip, tiles};

#[component]
pub fn Friend() -> Html {
    let is_here = use_state(|| None::<bool>);
    let place = |here: bool, name: Message, about: Message| {
        let choose = is_here.setter();
        html! {
            <button type="button" class="door" aria-pressed={(*is_here == Some(here)).to_string()} onclick={move |_| choose.set(Some(here))}>
                <b>{ say(&name) }</b>{ " " }<small>{ say(&about) }</small>
            </button>
        }
    };
    let number = |about: Message| html! { <>{ strip(6, 2, 6) }<b>{ say!("friend-number") }</b>{ " " }<small>{ say(&about) }</small></> };
    let code = |about: Message| html! { <>{ tiles("????", &["asked"]) }<b>{ say!("friend-code") }</b>{ " " }<small>{ say(&about) }</small></> };
    let challenge = |game: Mode, face: Html| {
        html! { <button type="button" class="door" onclick={move |_| nav::open(Sheet::Challenge(Some(game)))}>{ face }</button> }
    };
    html! {
        <div class="stack">
            <h3 id="where">{ say!("friend-where") }</h3>
            <div class="doors" role="group" aria-labelledby="where">
                { place(true, msg!("friend-here"), msg!("friend-here-about")) }
                { place(false, msg!("friend-far"), msg!("friend-far-about")) }
            </div>
            // It keeps its room until the first question is answered, so that the sheet does not move.
            <div class="stack" data-reserved={is_here.is_none().then_some("")}>
                <h3 id="what">{ say!("friend-what") }</h3>
                <div class="doors" role="group" aria-labelledby="what">
                    if *is_here == Some(false) {
                        { challenge(Mode::Solo, number(msg!("friend-challenge"))) }
                        { challenge(Mode::Bulls, code(msg!("friend-challenge"))) }
                    } else {
                        { door("door", "mode=duel", number(msg!("friend-duel"))) }
                        { door("door", "mode=match&against=friend", code(msg!("friend-match"))) }
                    }
                </div>
            </div>
        </div>
    }
}
