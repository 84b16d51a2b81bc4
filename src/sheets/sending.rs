//! Getting a text and its link to a friend: the share sheet, else the clipboard, else by hand.

use hunch_formats::{Challenge, Link, Origin, Played, Source};
use hunch_rules::{Host, Status};
use hunch_text::share as text;
use wasm_bindgen_futures::spawn_local;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::Sheet;
use crate::app::Ask;
use crate::browser::{address, share};
use crate::components::parts::{button, group, line, status};

/// The guesses of a win that had no help, if a challenge can hold them.
pub fn score_to_beat(played: &Played) -> Option<u8> {
    let round = &played.round;
    let earned = !played.hinted && played.origin != Origin::Retry && round.host() != Host::Player;
    let guesses = u8::try_from(round.turns().len()).ok();
    guesses.filter(|_| earned && round.status() == Status::Won)
}

/// A finished round, with a link that sets the same puzzle.
pub fn result(played: &Played, app: Callback<Ask>) -> Html {
    let source = match (played.origin, played.round.host()) {
        (Origin::Daily(day), _) => Source::Daily(day),
        (_, Host::Adversary) => Source::Adversary,
        (_, Host::Player) => Source::Player,
        (_, Host::Secret(secret)) => Source::Challenge(Challenge {
            secrets: vec![secret],
            to_beat: score_to_beat(played),
        }),
    };
    sending(
        text::result(played),
        Link {
            setup: played.setup(),
            source,
        },
        true,
        app,
    )
}

/// With `at_once`, it is sent without a further press.
pub fn sending(text: String, link: Link, at_once: bool, app: Callback<Ask>) -> Html {
    html! { <Sending {text} {link} {at_once} {app} /> }
}

#[derive(PartialEq, Properties)]
struct Props {
    text: String,
    link: Link,
    at_once: bool,
    app: Callback<Ask>,
}

#[component]
fn Sending(props: &Props) -> Html {
    let outcome = use_state(String::new);
    let address = address::with_query(&props.link.query());
    let (message, tell) = (format!("{}\n{address}", props.text), outcome.setter());
    let send = Callback::from(move |()| {
        let (message, tell) = (message.clone(), tell.clone());
        spawn_local(async move { tell.set(deliver(&message).await.to_owned()) });
    });
    let (at_once, first) = (props.at_once, send.clone());
    use_effect_with((), move |()| {
        if at_once {
            first.emit(());
        }
    });
    let class = Sheet::class(&props.link);
    let buttons = vec![
        button("primary", "Send or copy", send.reform(|_| ())),
        button(
            "",
            "Show as QR code",
            props.app.reform(move |_| Ask::Open(class.clone())),
        ),
    ];
    let onfocus = |event: FocusEvent| event.target_unchecked_into::<HtmlInputElement>().select();
    html! {
        <div class="sending">
            { line("p", "message", &props.text) }
            <label>{ "Link" }<input name="link" readonly=true value={address} {onfocus} /></label>
            { group("div", "buttons", buttons) }
            { status(&outcome) }
        </div>
    }
}

async fn deliver(message: &str) -> &'static str {
    if share::by_sheet(message).await {
        ""
    } else if share::by_clipboard(message).await {
        "Copied to the clipboard."
    } else {
        "This browser cannot copy for you: select the text and the link above."
    }
}
