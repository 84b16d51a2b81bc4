use hunch_formats::{Link, LinkError, Mode, Setup, Source};
use hunch_text::{links, msg};
use yew::prelude::*;

use crate::browser::words::say;
use crate::browser::{dom, keys};
use crate::nav;
use crate::play::table::use_heading;
use crate::widgets::button::button;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub error: LinkError,
}

/// Stands in place of a game whose link cannot be played.
#[component]
pub fn Refused(Props { error }: &Props) -> Html {
    use_heading("none", msg!("games"));
    use_effect_with((), |()| {
        dom::focus(".refused button");
        keys::release();
    });
    let random = |_| {
        nav::start(
            Link {
                setup: Setup::usual(Mode::Solo),
                source: Source::Random,
            }
            .into(),
        )
    };
    html! {
        <div class="refused">
            <h2>{ say!("link-refused") }</h2>
            <p role="alert">{ say(&links::refusal(error)) }</p>
            { button("primary", say!("play-random-round"), Callback::from(random)) }
        </div>
    }
}
