//! Sets a secret for a friend, or passes on the one that has just been played.

use hunch_formats::{Link, Mode, Played, Setup, Source};
use hunch_session::puzzle::Puzzles;
use hunch_session::sharing::{challenge, invitation, score_to_beat};
use hunch_session::together::friends;
use hunch_session::{OnShow, Session};
use hunch_text::{names, share};
use yew::prelude::*;

use super::form::{Form, Mistake, Row};
use super::form_view::use_draft;
use super::sender::use_name;
use crate::browser::storage::Storage;
use crate::browser::words::words;
use crate::browser::{address, pieces};

use crate::widgets::button::button;
use crate::widgets::sending::Sending;

/// For `game`, or else for what is on show.
pub fn view(game: Option<Mode>, shown: OnShow) -> Html {
    match (game, &shown) {
        (Some(game), _) => html! { <OwnSecret setup={Setup::usual(game)} /> },
        (_, OnShow::Match(slot)) => {
            html! { <OwnSecret setup={Setup { hints: true, ..slot.link().setup() }} /> }
        }
        (_, OnShow::Puzzles(slot, hints)) => {
            match slot.load(&Storage).as_ref().and_then(Puzzles::current) {
                Some(puzzle) => {
                    html! { <Sending text={words!("invite-to-puzzle")} address={address::with_query(&puzzle.query(*hints))} /> }
                }
                None => html! { <OwnSecret setup={Setup::usual(Mode::Bulls)} /> },
            }
        }
        _ => html! { <Challenge {shown} /> },
    }
}

#[derive(PartialEq, Properties)]
struct Props {
    shown: OnShow,
}

#[component]
fn Challenge(Props { shown }: &Props) -> Html {
    let session = use_memo((), |()| shown.session(&Storage));
    let wants_own = use_state(|| false);
    let ended = (*session).as_ref().filter(|session| session.is_over());
    let setup = (*session)
        .as_ref()
        .map_or(Setup::usual(Mode::Solo), |it| it.link().setup);
    // A daily's secret is everyone's, so it is never sent.
    match ended.filter(|session| session.daily().is_some()) {
        Some(daily) if !*wants_own => html! {
            <Sending text={words(&share::invitation_to_daily(daily))}
                address={address::with_query(&daily.link_to_share().map(|link| link.query()).unwrap_or_default())}>
                { button("", say!("challenge-own"), Callback::from(move |_| wants_own.set(true))) }
            </Sending>
        },
        Some(_) => html! { <OwnSecret {setup} /> },
        None => html! { <OwnSecret {setup} played={ended.and_then(Session::played).cloned()} /> },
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
        let form = Form::new(
            &Link {
                setup: Setup { settings, ..*setup },
                source: Source::Random,
            },
            pieces::shown(),
        );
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
                    <p class="quiet">{ pieces::with(draft.form.pieces(), || say!("challenge-secret-is", secrets = names::secrets(setup.settings.board))) }</p>
                }
            </div>
            { name_field }
            if let Some((made, name)) = made.as_ref().zip(name) {
                <Sending text={words(&share::invitation(own_round.and_then(score_to_beat)))}
                    address={address::with_query(&draft.form.pieces().mark(&invitation(&made.link, &name)))} />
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
