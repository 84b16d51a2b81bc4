//! What codes are drawn with, as a context: a sheet can draw pegs over a game in digits.

use hunch_formats::Pieces;
use yew::prelude::*;

/// `content`, whose codes and sentences are drawn with `pieces`.
pub fn drawn_with(pieces: Pieces, content: Html) -> Html {
    html! { <ContextProvider<Pieces> context={pieces}>{ content }</ContextProvider<Pieces>> }
}

#[hook]
pub fn use_pieces() -> Pieces {
    use_context().unwrap_or_default()
}

/// The attribute `data-pegs`, by which the styles know.
pub fn pegs_flag(pieces: Pieces) -> Option<&'static str> {
    (pieces == Pieces::Pegs).then_some("")
}
