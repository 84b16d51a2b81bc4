//! The buttons that end Statistics, and what came of them.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::transfer::{self, Transfer, use_transfer};
use crate::browser::dom;
use crate::browser::words::say;
use crate::state::export;
use crate::widgets::button::button;

#[component]
pub fn Transfers() -> Html {
    let (transfer, asking) = (use_transfer(), use_state(|| None::<bool>));
    use_effect_with(*asking, |asking| match asking {
        Some(true) => dom::focus(".transfers .keep"),
        Some(false) => dom::focus(".transfers .danger"),
        None => {}
    });
    let (is_asking, is_busy) = (
        *asking == Some(true),
        matches!(transfer, Transfer::Working(_)),
    );
    let set_asking = |to: bool| {
        let asking = asking.setter();
        Callback::from(move |_| asking.set(Some(to)))
    };
    let erase = set_asking(false).reform(|event| {
        transfer::start(transfer::erase());
        event
    });
    let export = Callback::from(move |_| {
        if !is_busy {
            transfer::start(export::download());
        }
    });
    html! {
        <>
            <p class="quiet">{ say!("stats-keeping") }</p>
            <div class="transfers" data-news={(transfer != Transfer::Idle || is_asking).then_some("")}>
                <p role="status">
                    if let Transfer::Ended(Ok(said)) = &transfer { { say(said) } }
                    if is_busy { { say!("stats-working") } }
                </p>
                if let Transfer::Ended(Err(why)) = &transfer {
                    <p role="alert">{ say(why) }</p>
                }
                if let Transfer::Working(percent) = transfer {
                    <progress max="100" value={percent.unwrap_or(0).to_string()} aria-label={words!("stats-working")} />
                }
                if is_asking {
                    <div key="asking" class="stack" role="group" aria-labelledby="erase-question">
                        <p id="erase-question" class="strong">{ say!("erase-question") }</p>
                        <div class="buttons">
                            { button("danger", say!("erase-yes"), erase) }
                            { button("keep", say!("erase-no"), set_asking(false)) }
                        </div>
                    </div>
                } else {
                    <div key="buttons" class="buttons">
                        { button("", say!("export"), export) }
                        <label class="button">
                            { say!("import") }
                            <input class="spoken" type="file" accept=".json,application/json" onchange={import} />
                        </label>
                        { button("danger", say!("erase"), set_asking(true)) }
                    </div>
                }
            </div>
        </>
    }
}

fn import(event: Event) {
    let input: HtmlInputElement = event.target_unchecked_into();
    if let Some(file) = input.files().and_then(|files| files.get(0)) {
        // So that choosing the same file again is a change.
        input.set_value("");
        transfer::start(transfer::import(file));
    }
}
