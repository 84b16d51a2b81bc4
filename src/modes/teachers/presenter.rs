//! A lesson on a projector: each stage's question beside the live thing, with Back and Next.

use gloo::events::EventListener;
use gloo::utils::{document_element, window};
use hunch_formats::together::{ClassLink, PresenterLink};
use hunch_formats::{LinkError, Problem};
use hunch_session::Route;
use hunch_session::together::class;
use wasm_bindgen::JsCast;
use yew::prelude::*;

use super::plan::{Live, Plan, plan};
use crate::browser::clock::{self, Device};
use crate::browser::storage::Storage;
use crate::browser::words::{say, text};
use crate::browser::{address, dom, keys, language};
use crate::modes::refused;
use crate::modes::results::LessonResults;
use crate::modes::worksheet::Locks;
use crate::nav;
use crate::play::qr_code::QrCode;
use crate::play::table::use_heading;
use crate::state::game::Stage;
use crate::state::gradebook::start_class;
use crate::widgets::button::button;
use crate::widgets::sending::Sending;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub link: PresenterLink,
    /// Draws the screen of another route.
    pub screen: Callback<Route, Html>,
}

#[component]
pub fn Presenter(Props { link, screen }: &Props) -> Html {
    let Plan { title, stages, .. } = plan(link.subject);
    use_heading("none", title.clone());
    keys::use_catching_up();
    let seed = *use_memo((), |()| link.seed.unwrap_or_else(|| start(*link)));
    let (link, last) = (
        PresenterLink {
            seed: Some(seed),
            ..*link
        },
        stages.len() as u8,
    );
    use_effect_with((), move |()| {
        address::replace(&link.query());
        dom::focus(".presenter h2");
        // The game of a stage names the screen after itself, so the styles need a flag of its own.
        let flag =
            |is_on| drop(document_element().toggle_attribute_with_force("data-presenting", is_on));
        flag(true);
        move || flag(false)
    });
    let turn = Callback::from(
        move |step: i8| match link.stage.saturating_add_signed(step) {
            stage if (1..=last).contains(&stage) => {
                nav::go(&PresenterLink { stage, ..link }.query())
            }
            _ => {}
        },
    );
    use_memo((), |()| follow_arrows(turn.clone()));
    let Some(stage) = stages.get(usize::from(link.stage) - 1) else {
        let problem = Problem::NotBetween(1, last.into(), None);
        return refused::view(LinkError {
            name: "stage",
            value: link.stage.to_string(),
            problem,
        });
    };
    let other =
        Callback::from(move |is_sample| nav::go(&PresenterLink { is_sample, ..link }.query()));
    let live = match stage.live {
        Live::Invitation(index, game) => {
            html! { <Invitation class={class::of_lesson(game, seed, index)} is_kept={!link.is_sample} /> }
        }
        Live::Results(index, game) => {
            html! { <LessonResults class={class::of_lesson(game, seed, index)} is_sample={link.is_sample} try_sample={other.reform(|_| true)} /> }
        }
        Live::Game(address) => {
            let name = format!("{seed}{}", if link.is_sample { "-sample" } else { "" });
            let game = Route::parse(address, clock::today()).map(|route| screen.emit(route));
            html! { <ContextProvider<Stage> context={Stage(name)}>{ game.ok() }</ContextProvider<Stage>> }
        }
        Live::Worksheet(level) => {
            html! { <div class="report-page worksheet stack" tabindex="0"><Locks {level} given={Vec::new()} {seed} /></div> }
        }
    };
    html! {
        <div class="presenter column">
            <section class="cue column tight">
                <p class="quiet">{ say!("presenter-stage", lesson = title, number = link.stage, stages = last) }</p>
                <h2 tabindex="-1">{ say(&stage.question) }</h2>
                <p class="quiet">{ say(&stage.task) }{ " " }<span class="tag">{ say!("teachers-minutes", minutes = stage.minutes) }</span></p>
                if link.is_sample { { button("plain", say!("presenter-own-class"), other.reform(|_| false)) } }
                <div class="buttons">
                    <button type="button" disabled={link.stage == 1} onclick={turn.reform(|_| -1)}>{ say!("presenter-back") }</button>
                    if link.stage < last {
                        { button("primary", say!("presenter-next"), turn.reform(|_| 1)) }
                    } else {
                        <a class="button primary" href="./?mode=teachers">{ say!("presenter-end") }</a>
                    }
                </div>
            </section>
            <div class="live column">{ live }</div>
        </div>
    }
}

/// The seed for a link that has none: today's if there is one, so that the room is not split in two.
fn start(link: PresenterLink) -> u32 {
    class::todays_lesson(link.subject, &Storage, &Device).unwrap_or_else(|| match link.is_sample {
        true => class::new_seed(&mut Device),
        false => class::start_lesson(link.subject, &mut Storage, &mut Device),
    })
}

/// A projector's remote control sends Page Up and Page Down.
fn follow_arrows(turn: Callback<i8>) -> EventListener {
    EventListener::new(&window(), "keydown", move |event| {
        let key: &KeyboardEvent = event.unchecked_ref();
        let onward = if document_element().get_attribute("dir").as_deref() == Some("rtl") {
            -1
        } else {
            1
        };
        let is_editing = dom::around(
            event,
            "input:not(#entry, [type=checkbox], [readonly]), select, .notes, dialog",
        )
        .is_some()
            || !keys::typed().is_empty();
        match key.key().as_str() {
            _ if is_editing
                || key.alt_key()
                || key.ctrl_key()
                || key.meta_key()
                || key.shift_key() => {}
            "ArrowRight" => turn.emit(onward),
            "ArrowLeft" => turn.emit(-onward),
            "PageDown" => turn.emit(1),
            "PageUp" => turn.emit(-1),
            _ => {}
        }
    })
}

#[derive(PartialEq, Properties)]
struct InvitationProps {
    class: ClassLink,
    /// A rehearsal's is not.
    is_kept: bool,
}

#[component]
fn Invitation(InvitationProps { class, is_kept }: &InvitationProps) -> Html {
    use_effect_with(is_kept.then(|| class.clone()), |class| {
        class.iter().for_each(|class| start_class(class.clone()))
    });
    // An English page leaves the pupils their own languages.
    let language = Some(language::current()).filter(|code| code != "en");
    let address = address::with_query(
        &(class.query()
            + &language
                .map(|code| format!("&lang={code}"))
                .unwrap_or_default()),
    );
    // The shortest that can be typed: a browser adds the scheme, and three rounds go without saying.
    let short = address
        .split("://")
        .last()
        .unwrap_or_default()
        .replace("&rounds=3", "");
    html! {
        <div class="stack tight invitation">
            <QrCode address={address.clone()} />
            <p class="short-address strong" dir="ltr" translate="no">{ text(short) }</p>
            <Sending {address} />
        </div>
    }
}
