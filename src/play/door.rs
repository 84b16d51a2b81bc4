use hunch_session::saves;
use hunch_text::Message;
use yew::prelude::*;

use crate::browser::clock;
use crate::browser::storage::Storage;
use crate::browser::words::say;

/// A link that opens on a game to play, and not on the result of the last one.
pub fn door(class: &'static str, address: &str, face: Html) -> Html {
    let entered = address.to_owned();
    // The app follows the link afterwards, as it does any other.
    let onclick = move |_| saves::enter(&entered, clock::today(), &mut Storage);
    let href = format!("./?{address}").trim_end_matches('?').to_owned();
    html! { <a {class} {href} {onclick}>{ face }</a> }
}

/// What a `.door` shows, whether it is a link or a button.
pub fn face(picture: Html, name: Message, about: Message) -> Html {
    html! { <><span class="picture">{ picture }</span><b>{ say(&name) }</b>{ " " }<small class="caption">{ say(&about) }</small></> }
}
