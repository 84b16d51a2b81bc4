//! Sets a secret for a friend, or passes on the one that has just been played.

use std::rc::Rc;

use hunch_formats::{Link, Mode, Played, Setup, Source};
use hunch_session::saves::{AnyGame, Saved};
use hunch_session::sharing::{challenge, score_to_beat};
use hunch_session::together::friends;
use hunch_session::{Route, Session};
use hunch_text::{names, share};
use yew::prelude::*;

use super::form::{Form, Mistake, Row};
use super::form_view::use_draft;
use super::sender::use_name;
use crate::browser::address;
use crate::browser::pieces::drawn_with;
use crate::browser::storage::Storage;
use crate::browser::words::words;
use crate::widgets::button::button;
use crate::widgets::sending::Sending;

/// For `game`, or else for what is on show.
pub fn view(game: Option<Mode>, route: Route) -> Html {
    let saved = Saved::at(&route, &Storage);
    match (game, &route, saved.as_ref().map(|saved| &saved.game)) {
        (Some(game), ..) => html! { <OwnSecret setup={Setup::usual(game)} /> },
        (_, Route::Match(link), _) => {
            html! { <OwnSecret setup={Setup { hints: true, ..link.setup() }} /> }
        }
        (_, Route::Puzzle(link), Some(AnyGame::Puzzles(puzzles)))
            if puzzles.current().is_some() =>
        {
            html! {
                <Sending text={words!("invite-to-puzzle")} address={address::with_query(&puzzles.current().map(|it| it.query(link.hints)).unwrap_or_default())} />
            }
        }
        (_, Route::Lock(_), _) => {
            html! { <Sending text={words!("invite-to-puzzle")} address={address::with_query(&route.to_string())} /> }
        }
        (_, Route::Fib(link), _) => {
            html! { <Sending text={words!("fib-invite")} address={address::with_query(&link.without_secrets().query())} /> }
        }
        (_, Route::Climb, _) => {
            html! { <Sending text={words!("climb-invite")} address={address::with_query(&route.to_string())} /> }
        }
        (_, Route::Puzzle(_), _) => html! { <OwnSecret setup={Setup::usual(Mode::Bulls)} /> },
        _ => {
            let session = saved.as_ref().and_then(Saved::session).cloned();
            let setup = session.as_ref().map(|it| it.link().setup).or(route.setup());
            html! { <Challenge setup={setup.unwrap_or(Setup::usual(Mode::Solo))} ended={session.filter(|it| it.is_over())} /> }
        }
    }
}

#[derive(PartialEq, Properties)]
struct Props {
    setup: Setup,
    ended: Option<Rc<Session>>,
}

#[component]
fn Challenge(&Props { setup, ref ended }: &Props) -> Html {
    let (ended, wants_own) = (ended.as_deref(), use_state(|| false));
    // A daily's secret is everyone's, so it is never sent.
    match ended.filter(|session| session.daily().is_some()) {
        Some(daily) if !*wants_own => html! {
            <Sending text={words(&share::invitation_to_daily(daily))}
                address={address::with_query(&daily.link_to_share().query())}>
                { button("", say!("challenge-own"), Callback::from(move |_| wants_own.set(true))) }
            </Sending>
        },
        Some(_) => html! { <OwnSecret {setup} /> },
        None => html! { <OwnSecret {setup} played={ended.map(Session::played).cloned()} /> },
    }
}

#[derive(PartialEq, Properties)]
struct OwnProps {
    setup: Setup,
    /// The round that has just ended, which the form starts from.
    #[prop_or_default]
    played: Option<Played>,
}

#[component]
fn OwnSecret(OwnProps { setup, played }: &OwnProps) -> Html {
    let start = || {
        let round = played.as_ref().map(|played| &played.round);
        let settings = round.map_or(setup.settings, |round| round.settings());
        let form = Form::new(&Link {
            setup: Setup { settings, ..*setup },
            source: Source::Random,
        });
        match round.and_then(|round| round.secret()) {
            Some(secret) => form.with(Row::Secret, &form.pieces().keys(secret)),
            None => form,
        }
    };
    let draft = use_draft(
        start,
        Callback::from(|form: Form| make(&form, None).map(drop)),
    );
    let (name, name_field) = use_name();
    let made = make(&draft.form, played.as_ref()).ok();
    let own_round = made.as_ref().and_then(|made| made.own_round);
    let kept = made
        .as_ref()
        .zip(own_round)
        .map(|(made, own)| (made.link.clone(), own.clone()));
    use_effect_with(kept, |kept| {
        if let Some((link, played)) = kept {
            friends::keep_own_board(link, Some(played), &mut Storage);
        }
    });
    html! {
        <div class="stack challenge">
            <div>
                { draft.rows(&[Row::Secret]) }
                if let Ok(setup) = draft.form.setup() {
                    <p class="quiet">{ drawn_with(setup.pieces, say!("challenge-secret-is", secrets = names::secrets(setup.settings.board))) }</p>
                }
            </div>
            { name_field }
            if let Some((made, name)) = made.as_ref().zip(name) {
                <Sending text={words(&share::invitation(own_round.and_then(score_to_beat)))}
                    address={address::with_query(&Route::Challenge(made.link.clone(), name).to_string())} />
            } else {
                { button("primary", say!("challenge-make"), draft.submit.reform(drop)) }
            }
            { draft.rows(&[Row::Mode]) }
            { draft.rows(&[Row::Min, Row::Max, Row::Length, Row::Digits, Row::Colours, Row::Guesses]) }
            { draft.rows(&[Row::Repeats, Row::Strict, Row::Hints]) }
            <p class="quiet">{ say!("challenge-about") }</p>
        </div>
    }
}

struct Made<'a> {
    link: Link,
    /// The sender's round, while the form still sets the same puzzle.
    own_round: Option<&'a Played>,
}

fn make<'a>(form: &Form, played: Option<&'a Played>) -> Result<Made<'a>, Mistake> {
    let (setup, secret) = (form.setup()?, form.secret()?);
    let own_round = played
        .filter(|own| own.round.settings() == setup.settings && own.round.secret() == Some(secret));
    let link = challenge(setup, secret, own_round.and_then(score_to_beat));
    Ok(Made { link, own_round })
}
