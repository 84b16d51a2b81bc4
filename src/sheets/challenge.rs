use hunch_formats::{self as formats, Link, Mode, Played, Setup, Source};
use hunch_rules::Board;
use hunch_text::{refusal, share};
use yew::prelude::*;

use super::form::{Draft, Form, submit_form};
use super::sending::{score_to_beat, sending};
use crate::app::Ask;
use crate::components::parts::{group, line};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub setup: Setup,
    /// The round that has just ended, which the form starts from.
    pub played: Option<Played>,
    pub app: Callback<Ask>,
}

#[component]
pub fn Challenge(Props { setup, played, app }: &Props) -> Html {
    let draft = use_state(|| {
        let settings = played
            .as_ref()
            .map_or(setup.settings, |played| played.round.settings());
        let link = Link {
            setup: Setup { settings, ..*setup },
            source: Source::Random,
        };
        let mut form = Form::new(&link, &["host", "seed"]);
        if let Some(secret) = played.as_ref().and_then(|played| played.round.secret()) {
            form.set("secret", &secret.to_string());
        }
        Draft::new(form)
    });
    let made = challenge(&draft.form, played.as_ref()).ok();
    let check = Callback::from(|form: Form| challenge(&form, None).map(drop));
    let form = submit_form(&draft, made.is_none().then_some("Make the link"), check);
    let link =
        made.map(|(link, to_beat)| sending(share::challenge(to_beat), link, false, app.clone()));
    group(
        "div",
        "",
        vec![
            line("p", "quiet", share::ABOUT_CHALLENGES),
            form,
            link.unwrap_or_default(),
        ],
    )
}

/// The link, and the score in it: that of `played`, while the form still sets the same puzzle.
fn challenge(form: &Form, played: Option<&Played>) -> Result<(Link, Option<u8>), String> {
    let mut setup = form.link("secret")?.setup;
    let secret = setup.settings.board.read_secret(form.get("secret"));
    let secret = secret.map_err(|error| format!("Secret: {}", refusal::secret(error)))?;
    // At a distance there is no hider to ask for the budget.
    if let (Mode::Duel, Board::Numbers(range)) = (setup.mode, setup.settings.board) {
        setup.settings.budget.get_or_insert(range.halvings());
    }
    let same = |played: &&Played| {
        played.round.settings() == setup.settings && played.round.secret() == Some(secret)
    };
    let to_beat = played.filter(same).and_then(score_to_beat);
    let source = Source::Challenge(formats::Challenge {
        secrets: vec![secret],
        to_beat,
    });
    Ok((Link { setup, source }, to_beat))
}
