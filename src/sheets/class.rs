//! For a class: a QR code and a link that give a whole room the same secrets.

use hunch_formats::together::ClassLink;
use hunch_formats::{Link, Mode, Pieces, Setup, Source};
use hunch_rules::entry;
use hunch_session::Route;
use hunch_session::together::class;
use web_sys::{HtmlInputElement, HtmlSelectElement};
use yew::prelude::*;

use super::form::PEGS;
use super::form_view::games;
use super::poster::Poster;
use crate::browser::clock::{self, Device};
use crate::browser::storage::Storage;
use crate::browser::{address, language};
use crate::nav;
use crate::state::gradebook::{drop_unused, start_class};
use crate::widgets::button::button;

pub fn view(route: &Route) -> Html {
    let link = match route {
        Route::Class(class, _) => {
            return html! { <Poster query={class.query()} lead={say!("class-about")} /> };
        }
        Route::Results(Some(class)) => {
            return html! { <Class link={class.link().clone()} first={class.clone()} /> };
        }
        Route::Home | Route::Results(None) | Route::Teachers | Route::Worksheet(_) => {
            usual(Mode::Solo)
        }
        _ => match route.link() {
            Some(link) => link.clone(),
            None => return html! { <Poster query={address::current()} /> },
        },
    };
    match class::for_poster(&link, &Storage, &mut Device) {
        Some(first) => html! { <Class {link} {first} /> },
        None => html! { <Poster query={link.for_class().query()} /> },
    }
}

fn usual(mode: Mode) -> Link {
    Link {
        setup: Setup::usual(mode),
        source: Source::Random,
    }
}

#[derive(PartialEq, Properties)]
struct Props {
    link: Link,
    first: ClassLink,
}

#[component]
fn Class(Props { link, first }: &Props) -> Html {
    let made = use_state(|| first.clone());
    // The rounds asked for, which the secrets may cap. Nothing while what is typed is no such number.
    let asked = use_state(|| Some(first.rounds()));
    // An English page leaves the pupils their own languages, unless English is chosen for them.
    let language = use_state(|| Some(language::current()).filter(|code| code != "en"));

    let first_text = use_memo((), |()| first.rounds().to_string());
    let current = (*made).clone();
    let (shown, link_shown) = (use_mut_ref(Vec::new), link.clone());
    // Of the classes that it has shown, only the last was meant.
    let tried = shown.clone();
    use_effect_with((), move |()| {
        move || {
            let mut tried = tried.take();
            let last = tried.pop();
            tried.retain(|class| Some(class) != last.as_ref());
            drop_unused(tried);
        }
    });
    use_effect_with(current.clone(), move |made| {
        class::keep_poster(&link_shown, made, &mut Storage, &Device);
        start_class(made.clone());
        shown.borrow_mut().push(made.clone());
        // The results behind the poster are those of the class that the room scans.
        if let Ok(Route::Results(behind)) = nav::here()
            && behind.as_ref() != Some(made)
        {
            address::replace(&Route::Results(Some(made.clone())).to_string());
            nav::redraw();
        }
    });

    let wanted = asked.unwrap_or(current.rounds());
    let game = if current.pieces() == Pieces::Pegs {
        PEGS
    } else {
        current.link().setup.mode.word()
    };
    let is_seeded = matches!(current.link().source, Source::Seed(_));
    let remake = made.setter();
    let remake = Callback::from(move |(link, rounds): (Link, u8)| {
        if let Some(class) = class::of_link(&link, rounds, &mut Device) {
            remake.set(class);
        }
    });
    let original = link.clone();
    let change_game = remake.reform(move |event: Event| {
        let query = format!(
            "mode={}",
            event.target_unchecked_into::<HtmlSelectElement>().value()
        );
        let chosen = Link::parse(&query, clock::today()).expect("a game's own word");
        let is_original = (chosen.setup.mode, chosen.setup.pieces)
            == (original.setup.mode, original.setup.pieces);
        (
            if is_original {
                original.clone()
            } else {
                chosen
            },
            wanted,
        )
    });
    // The class holds only as many set secrets as it has rounds, so more rounds go back to the link.
    let (base, ask, count) = (
        if is_seeded { current.link() } else { link }.clone(),
        asked.setter(),
        remake.clone(),
    );
    let change_rounds = move |event: InputEvent| {
        let (typed, (least, most)) = (
            event.target_unchecked_into::<HtmlInputElement>().value(),
            ClassLink::ROUNDS.into_inner(),
        );
        let rounds = entry::count(&typed, least, most).ok().flatten();
        ask.set(rounds);
        if let Some(rounds) = rounds {
            count.emit((base.clone(), rounds));
        }
    };
    let setup = current.link().setup;
    let reseed = remake.reform(move |_| {
        (
            Link {
                setup,
                source: Source::Random,
            },
            wanted,
        )
    });
    let query = current.query()
        + &language
            .as_ref()
            .map(|code| format!("&lang={code}"))
            .unwrap_or_default();
    let results = Route::Results(Some(current.clone())).to_string();
    html! {
        <Poster {query} lead={say!("class-about")}
            actions={button("", say!("class-results"), Callback::from(move |_| nav::go(&results)))}>
            <div class="pairs">
                <label class="labelled">
                    { say!("class-game") }
                    <select name="game" onchange={change_game}>
                        for (word, name) in games().into_iter().filter(|game| game.0 != Mode::Duel.word()) {
                            <option value={word} selected={word == game}>{ name }</option>
                        }
                    </select>
                </label>
                <label class="labelled">
                    { say!("class-rounds") }
                    <input name="rounds" type="number" min="1" max={ClassLink::ROUNDS.end().to_string()} ~defaultValue={(*first_text).clone()}
                        aria-invalid={asked.is_none().then_some("true")} aria-describedby="rounds-note" oninput={change_rounds} />
                </label>
                { language_choice(&language) }
                { button("", say!("class-new-secrets"), reseed) }
            </div>
            if asked.is_none() {
                <p id="rounds-note" role="alert">{ say!("class-rounds-range", max = *ClassLink::ROUNDS.end()) }</p>
            } else if wanted > current.rounds() {
                <p id="rounds-note" role="status" class="quiet">{ say!("class-rounds-capped", rounds = current.rounds()) }</p>
            }
        </Poster>
    }
}

/// Nothing while English is alone.
fn language_choice(chosen: &UseStateHandle<Option<String>>) -> Html {
    let (all, choose) = (language::all(), chosen.setter());
    let onchange = move |event: Event| {
        choose.set(Some(
            event.target_unchecked_into::<HtmlSelectElement>().value(),
        ))
    };
    html! {
        if all.len() > 1 {
            <label class="labelled">
                { say!("language-label") }
                <select name="lang" {onchange}>
                    for code in all {
                        <option lang={code.clone()} value={code.clone()} selected={code == chosen.as_deref().unwrap_or("en")} translate="no">
                            { language::name(&code) }
                        </option>
                    }
                </select>
            </label>
        }
    }
}
