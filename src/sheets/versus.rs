//! Versus: each opponent, with a door for a number and one for a code.

use hunch_formats::Mode;
use hunch_text::{Message, msg};
use yew::prelude::*;

use crate::nav::{self, Sheet};
use crate::play::door::{door, face};
use crate::play::pictures::tiles;

pub fn view() -> Html {
    let number = |name: Message, about: Message| {
        face(tiles("3456", &["low", "open", "open", "high"]), name, about)
    };
    let code = |name: Message, about: Message| face(tiles("????", &["asked"]), name, about);
    let a_match = || code(msg!("game-match"), msg!("versus-match"));
    let challenge = |game: Mode, face: Html| {
        html! { <button type="button" class="door" onclick={move |_| nav::open(Sheet::Challenge(Some(game)))}>{ face }</button> }
    };
    let opponent = |id: &'static str, name: Html, doors: [Html; 2]| {
        html! { <><h3 {id}>{ name }</h3><div class="doors fit" role="group" aria-labelledby={id}>{ for doors }</div></> }
    };
    html! {
        <div class="stack">
            { opponent("computer", say!("versus-computer"), [
                door("door", "host=player", number(msg!("way-you-hide"), msg!("way-you-hide-about"))),
                door("door", "mode=match", a_match()),
            ]) }
            { opponent("here", say!("versus-here"), [
                door("door", "mode=duel", number(msg!("game-duel"), msg!("versus-duel"))),
                door("door", "mode=match&against=friend", a_match()),
            ]) }
            { opponent("far", say!("versus-far"), [
                challenge(Mode::Solo, number(msg!("friend-number"), msg!("friend-challenge"))),
                challenge(Mode::Bulls, code(msg!("friend-code"), msg!("friend-challenge"))),
            ]) }
        </div>
    }
}
