//! The choice of a language, in Settings.

use wasm_bindgen_futures::spawn_local;
use web_sys::HtmlSelectElement;
use yew::prelude::*;

use crate::browser::language;

/// Nothing while English is alone.
#[component]
pub fn Language() -> Html {
    let failed = use_state(|| false);
    let (all, current) = (language::all(), language::current());
    if all.len() < 2 {
        return Html::default();
    }
    let (outcome, is_translated) = (failed.setter(), current != "en");
    let onchange = move |event: Event| {
        let (select, outcome) = (
            event.target_unchecked_into::<HtmlSelectElement>(),
            outcome.clone(),
        );
        spawn_local(async move {
            if language::choose(&select.value()).await.is_err() {
                select.set_value(&language::current());
                outcome.set(true);
            }
        });
    };
    html! {
        <div>
            <label class="labelled">
                { say!("language-label") }
                <select name="lang" aria-describedby={is_translated.then_some("language-note")} {onchange}>
                    for code in all {
                        <option lang={code.clone()} value={code.clone()} selected={code == current} translate="no">
                            { language::name(&code) }
                        </option>
                    }
                </select>
            </label>
            if *failed {
                <p role="alert">{ say!("part-failed") }</p>
            }
            if is_translated {
                <p id="language-note" class="quiet">{ say!("language-note") }</p>
            }
        </div>
    }
}
