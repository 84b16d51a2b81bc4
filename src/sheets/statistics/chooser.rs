//! One game's figures at a time.

use web_sys::HtmlSelectElement;
use yew::prelude::*;

use crate::browser::words::text;

#[derive(Clone, PartialEq)]
pub struct Page {
    pub name: String,
    pub figures: Html,
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub pages: Vec<Page>,
    /// The name of the game that was played last, which is shown first.
    pub latest: Option<String>,
}

#[component]
pub fn Chooser(Props { pages, latest }: &Props) -> Html {
    let chosen = use_state(|| None::<String>);
    let wanted = chosen.as_ref().or(latest.as_ref());
    let page = pages.iter().find(|page| Some(&page.name) == wanted);
    let page = page.or(pages.first());
    let choose = chosen.setter();
    let onchange = move |event: Event| {
        choose.set(Some(
            event.target_unchecked_into::<HtmlSelectElement>().value(),
        ));
    };
    html! {
        <div>
            if let Some(Page { name, figures }) = page {
                <section class="card">
                    if pages.len() > 1 {
                        <select name="game" aria-label={words!("form-game")} {onchange}>
                            for page in pages {
                                <option key={page.name.as_str()} value={page.name.clone()} selected={page.name == *name}>{ page.name.clone() }</option>
                            }
                        </select>
                    } else {
                        <h3>{ text(name.clone()) }</h3>
                    }
                    <div key={name.as_str()} class="stack">{ figures.clone() }</div>
                </section>
            }
        </div>
    }
}
