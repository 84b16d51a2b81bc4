use hunch_session::{Address, doors};
use yew::prelude::*;

use crate::browser::clock::{self, Device};
use crate::browser::storage::Storage;

/// A link that opens on a game to play, and not on the result of the last one.
pub fn door(class: &'static str, query: &str, face: Html) -> Html {
    let address = Address::new(query, clock::today());
    // The app follows the link afterwards, as it does any other.
    let onclick = move |_| doors::make_way(&address, &mut Storage, &mut Device);
    let href = format!("./?{query}").trim_end_matches('?').to_owned();
    html! { <a {class} {href} {onclick}>{ face }</a> }
}
