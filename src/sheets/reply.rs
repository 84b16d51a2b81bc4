//! The reply to a friend's challenge, which may hide a secret back.

use std::rc::Rc;

use hunch_formats::together::{Content, Exchange, Name, Reply, RunId};
use hunch_session::together::{friends, remember_name, remembered_name};
use hunch_session::{OnShow, Session};
use hunch_text::{Message, names, refusal, replies};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::hand_in::HandIn;
use crate::browser::address;
use crate::browser::storage::Storage;
use crate::browser::words::say;
use crate::widgets::sending::Sending;

/// The reply for the round of `session`, which is the one that the address opened.
pub fn view(session: Rc<Session>, shown: OnShow) -> Html {
    let (friend, received) = match shown {
        OnShow::Class(class) => return html! { <HandIn {class} {session} /> },
        OnShow::Reply(_, name, exchange) => (name, Some(exchange)),
        _ => Default::default(),
    };
    match friends::answer(&session, received.as_deref()) {
        Some((id, exchange)) => html! { <ToFriend {id} {exchange} {friend} /> },
        None => Html::default(),
    }
}

#[derive(PartialEq, Properties)]
struct Props {
    id: RunId,
    exchange: Exchange,
    friend: Name,
}

#[component]
fn ToFriend(
    Props {
        id,
        exchange,
        friend,
    }: &Props,
) -> Html {
    let typed_name = use_state(|| remembered_name(&Storage).to_string());
    let typed_secret = use_state(String::new);
    use_memo(*id, |&id| friends::mark_sent(id, &mut Storage));
    let board = exchange.setup.settings.board;
    let name = Name::read(&typed_name).map_err(|_| replies::name_too_long());
    let hidden = (!typed_secret.trim().is_empty()).then(|| board.read_secret(&typed_secret));
    let hidden = hidden.transpose().map_err(refusal::secret);
    use_memo(name.clone().ok(), |name| {
        name.as_ref().map(|name| remember_name(name, &mut Storage))
    });

    let sending = name
        .clone()
        .ok()
        .zip(hidden.clone().ok())
        .map(|(name, hidden)| {
            let mut exchange = exchange.clone();
            exchange.hidden = hidden;
            let result = replies::result(&exchange.attempt);
            let text = match hidden {
                Some(_) => words!("reply-text-hidden", result = result),
                None => words!("reply-text", result = result),
            };
            let reply = Reply::new(*id, name, Content::Challenge(Box::new(exchange)));
            html! { <Sending {text} address={address::with_query(&reply.query())} /> }
        });
    html! {
        <div class="stack">
            if let Some(outcome) = friends::outcome(exchange) {
                <p><b>{ say(&replies::verdict(Some(outcome), friend)) }</b></p>
            }
            if let Some(score) = replies::score(friends::score(exchange)) {
                <p class="standing">{ say(&score) }</p>
            }
            { field("name", say!("reply-name"), &typed_name, name.err(), Html::default()) }
            { field("secret", say!("reply-hide-back"), &typed_secret, hidden.err(), say!("reply-hide-back-about", secrets = names::secrets(board))) }
            { sending }
        </div>
    }
}

fn field(
    name: &'static str,
    label: Html,
    typed: &UseStateHandle<String>,
    fault: Option<Message>,
    about: Html,
) -> Html {
    let (edit, note) = (typed.setter(), format!("{name}-note"));
    let oninput = move |event: InputEvent| {
        edit.set(event.target_unchecked_into::<HtmlInputElement>().value())
    };
    html! {
        <div>
            <label class="labelled">
                { label }
                <input {name} autocomplete="off" dir="auto" value={(**typed).clone()} {oninput}
                    aria-invalid={fault.as_ref().map(|_| "true")} aria-describedby={note.clone()} />
            </label>
            if let Some(fault) = &fault {
                <p key="fault" id={note} role="alert">{ say(fault) }</p>
            } else {
                <p key="about" id={note} class="quiet">{ about }</p>
            }
        </div>
    }
}
