use hunch_protocol::clerk::{self, DrawQrCode};
use yew::prelude::*;

use crate::state::job::{Work, use_job};
use crate::widgets::late::unavailable;

/// The clear margin that the standard asks for, in modules.
const QUIET_ZONE: u32 = 4;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub address: String,
}

#[component]
pub fn QrCode(Props { address }: &Props) -> Html {
    let attempt = use_state(|| 0);
    let job = use_job(Some(DrawQrCode(address.clone())), *attempt);
    let content = match &job.reply {
        Some(Some(code)) => draw(code),
        Some(None) => {
            html! { <p role="alert">{ say!("qr-too-long", limit = clerk::QrCode::MAX_BYTES) }</p> }
        }
        _ if job.work == Work::Unreachable => {
            unavailable(Callback::from(move |_| attempt.set(*attempt + 1)))
        }
        _ => html! { <p class="late quiet">{ say!("loading") }</p> },
    };
    html! { <div class="qr middle">{ content }</div> }
}

fn draw(code: &clerk::QrCode) -> Html {
    let mut modules = String::new();
    for (index, _) in (0..).zip(&code.dark).filter(|module| *module.1) {
        modules += &format!(
            "M{} {}h1v1h-1z",
            index % code.side + QUIET_ZONE,
            index / code.side + QUIET_ZONE
        );
    }
    let side = code.side + 2 * QUIET_ZONE;
    html! {
        <svg viewBox={format!("0 0 {side} {side}")} role="img" aria-label={words!("qr-code")}>
            <rect width={side.to_string()} height={side.to_string()} fill="#fff" />
            <path d={modules} fill="#000" />
        </svg>
    }
}
