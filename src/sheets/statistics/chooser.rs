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
    /// Until the player chooses, the first of these names that has a page is shown.
    pub likely: Vec<String>,
}

#[component]
pub fn Chooser(Props { pages, likely }: &Props) -> Html {
    let chosen = use_state(|| None::<String>);
    let mut wanted = chosen.iter().chain(likely);
    let page = wanted.find_map(|name| pages.iter().find(|page| page.name == *name));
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
